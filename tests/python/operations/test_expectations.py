"""The suites, against a copy of the real package. Without one, these skip."""

import json
import os

import pytest

from staylake.sample import CitySpec, write_city

PACKAGES = os.environ.get("STAYLAKE_DBT_PACKAGES")
ASHBY, BRAMPTON = CitySpec("ashby", listings=300), CitySpec("brampton")
HAMLET = CitySpec("hamlet", listings=5)


def test_a_wrong_packages_directory_does_not_turn_the_suites_off(lake, tmp_path):
    write_city(tmp_path / "in", HAMLET)
    lake.env["STAYLAKE_DBT_PACKAGES"] = str(tmp_path / "misspelt")
    assert "holds no dbt_expectations" in lake.run("run", "--from", tmp_path / "in", succeeds=False)
    assert not lake.database.exists()


def test_installing_without_the_hub_fails_and_changes_nothing(lake):
    lake.env["DBT_PACKAGE_HUB_URL"] = "http://127.0.0.1:9/"
    assert "could not install from the dbt hub" in lake.run("expectations", succeeds=False)
    assert not lake.home.exists()


@pytest.mark.skipif(not PACKAGES, reason="STAYLAKE_DBT_PACKAGES names no copy of dbt-expectations")
def test_the_suites_pass_warn_and_hold_back(lake, tmp_path, write_broken_snapshot):
    input_directory = tmp_path / "in"
    for city in (ASHBY, BRAMPTON):
        write_city(input_directory, city, city.dates[:1])
    lake.load(input_directory)
    assert lake.query("select expectations_ran from audit.release") == [(False,)]

    # No file is new, but the suites are.
    lake.env["STAYLAKE_DBT_PACKAGES"] = os.path.realpath(PACKAGES)
    assert "Warning: expect_" not in lake.run("build")
    assert lake.query("select expectations_ran from audit.release") == [(True,)]

    # Every value is in range, so only the suites can fail. A tiny city is only a warning.
    write_broken_snapshot(input_directory, ASHBY, ASHBY.dates[1], availability="0")
    write_city(input_directory, BRAMPTON, BRAMPTON.dates[1:2])
    write_city(input_directory, HAMLET, HAMLET.dates[:1])
    lake.run("ingest", "--from", input_directory)
    output = lake.run("build", succeeds=False)
    assert "Failed: expect_occupancy_to_vary_between_listings" in output
    assert "Held back: ashby 2024-06-15." in output
    assert "Warning: expect_a_city_sized_snapshot" in output
    assert lake.query(
        "select city, count(*) from metrics.city_snapshots group by 1 order by 1"
    ) == [
        ("ashby", 1),
        ("brampton", 2),
        ("hamlet", 1),
    ]
    release = json.loads(max((lake.home / "releases").glob("*.json")).read_bytes())
    suites = {test["status"] for test in release["tests"] if test["step"] == "audit expectations"}
    assert release["expectations_ran"]
    assert suites == {"pass", "warn"}
