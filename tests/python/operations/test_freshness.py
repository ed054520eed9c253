import json
from dataclasses import replace
from datetime import date, timedelta

from spine import write_spine_project
from staylake.pipeline.freshness import format_overdue_warning
from staylake.sample import CitySpec, write_city
from staylake_ingest.archive import Archive


def test_one_fresh_city_does_not_hide_an_overdue_one(lake, tmp_path):
    recent = date.today() - timedelta(10)
    write_city(tmp_path / "in", CitySpec("fresh", listings=10, dates=(date(2024, 3, 15), recent)))
    write_city(tmp_path / "in", CitySpec("stale", listings=10, dates=(date(2024, 3, 15),)))
    lake.run("ingest", "--from", tmp_path / "in")
    write_spine_project(tmp_path / "project")
    lake.run_dbt(tmp_path / "project", "source", "freshness", "--target-path", tmp_path)
    (result,) = json.loads((tmp_path / "sources.json").read_bytes())["results"]
    assert (result["status"], result["max_loaded_at"][:10]) == ("warn", "2024-03-15")

    files = Archive(str(lake.home)).read_manifest()
    assert (
        format_overdue_warning(files)
        == "Overdue, with no snapshot in 135 days: stale (2024-03-15)."
    )
    assert format_overdue_warning(files, today=date(2024, 3, 15) + timedelta(134)) is None
    assert format_overdue_warning([replace(file, is_generated=True) for file in files]) is None
