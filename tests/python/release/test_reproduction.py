"""Previews a change, and rebuilds a past release from its record."""

import shutil

from lakes import SpineLake, assert_same_contents
from releases import get_warehouse
from staylake.core.release import get_record_path
from staylake.sample import (
    LISTINGS,
    CitySpec,
    generate_listing_rows,
    get_snapshot_directory,
    write_city,
    write_listings,
)

CITY = CitySpec("alba", listings=40)


def test_a_record_rebuilds_its_release_after_new_and_corrected_files(tmp_path):
    lake, source = SpineLake(tmp_path / "lake"), tmp_path / "source"
    write_city(source, CITY, CITY.dates[:2])
    lake.load(source, "--vars", "{price_band_iqrs: 0.5}")
    original, expected = get_warehouse(lake).get_current_release(), lake.read_contents()
    assert original.versions.keys() >= {"staylake", "dbt-core", "duckdb"}
    record = shutil.copy(get_record_path(lake.home, original.id), tmp_path / "deposited.json")

    rows = generate_listing_rows(CITY, CITY.dates[0])
    write_listings(get_snapshot_directory(source, CITY, CITY.dates[0]) / LISTINGS, rows[2:])
    write_city(source, CITY, CITY.dates[2:])
    lake.run("ingest", "--from", source)
    preview = lake.run("build", "--dry-run", "--format", "markdown")
    assert "- Corrected snapshots (1): `alba 2024-03-15`" in preview
    assert "- Var `price_band_iqrs`: `0.5` -> `1.5`" in preview
    assert "| `gold.fct_occupancy` | 0 | 2 |" in preview.partition("### Restated history")[2]
    assert get_warehouse(lake).get_current_release() == original

    lake.run("build")
    assert lake.read_contents() != expected
    shutil.rmtree(lake.home / "bronze")
    lake.run("build", "--from-record", record)
    assert_same_contents(lake.read_contents(), expected)
    assert "No past figure was restated." in lake.run("diff", original.id)
