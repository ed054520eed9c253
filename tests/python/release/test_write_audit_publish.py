"""Valid and invalid snapshots, each test on its own copy of one published lake."""

import shutil
import subprocess
from pathlib import Path

import duckdb
import pytest

from lakes import SpineLake, assert_same_contents
from staylake.sample import (
    LISTINGS,
    CitySpec,
    generate_listing_rows,
    get_snapshot_directory,
    list_quarterly_dates,
    write_listings,
)

DAYS = list_quarterly_dates("2024-03-15", 3)
ALBA = CitySpec("alba", listings=200, dates=DAYS)
BRUNA = CitySpec("bruna", listings=60, dates=DAYS)
SNAPSHOTS = "select city, count(*) from gold.fct_city_snapshots group by all order by all"


def ingest_snapshots(lake, *snapshots):
    """Each snapshot is a city, a date and the number of rows to make invalid."""
    directory = lake.home.with_name("input")
    shutil.rmtree(directory, ignore_errors=True)
    for city, day, invalid_row_count in snapshots:
        rows = generate_listing_rows(city, day)
        for row in rows[:invalid_row_count]:
            row["availability_30"] = "99"
        write_listings(get_snapshot_directory(directory, city, day) / LISTINGS, rows)
    lake.run("ingest", "--from", directory)


@pytest.fixture(scope="module")
def published_lake(tmp_path_factory):
    lake = SpineLake(tmp_path_factory.mktemp("published") / "lake")
    ingest_snapshots(lake, (ALBA, DAYS[0], 2), (BRUNA, DAYS[0], 0))
    lake.run("build")
    return lake


@pytest.fixture
def lake(published_lake, tmp_path):
    return SpineLake(shutil.copytree(published_lake.home, tmp_path / "lake"))


def test_an_empty_lake_says_what_to_do(tmp_path):
    lake = SpineLake(tmp_path / "lake")
    assert "staylake ingest" in lake.run("build", succeeds=False)
    assert "nothing is published" in lake.run("rollback", succeeds=False)


def test_a_few_invalid_rows_are_rejected(lake):
    assert lake.query("select city, reject_reason from audit.rejected_listings") == 2 * [
        ("alba", "availability_30 is not from 0 to 30: 99")
    ]
    assert lake.query("select count(*) from gold.fct_occupancy where city = 'alba'") == [(198,)]


def test_a_build_with_nothing_new_changes_nothing_but_restores_a_deleted_file(lake):
    inode = lake.database.stat().st_ino
    assert "Nothing is new" in lake.run("build")
    assert lake.database.stat().st_ino == inode
    lake.database.unlink()
    assert "Nothing is new" in lake.run("build")
    assert lake.query(SNAPSHOTS) == [("alba", 1), ("bruna", 1)]


def test_a_failed_audit_changes_nothing_and_says_why(lake):
    before = lake.database.read_bytes()
    ingest_snapshots(lake, (ALBA, DAYS[1], 3))
    output = lake.run("build", succeeds=False)
    assert lake.database.read_bytes() == before
    assert "few_listings_are_rejected" in output
    assert "availability_30 is not from 0 to 30: 99" in output
    assert f"staylake exclude alba {DAYS[1]}" in output
    assert "failed" in lake.run("status")


def test_invalid_snapshots_are_held_back_and_the_rest_is_published_past_an_open_reader(lake):
    schemas = ("gold", "metrics", "snapshots")
    alba_before = lake.read_contents(schemas, city="alba")
    ingest_snapshots(lake, (ALBA, DAYS[0], 50), (ALBA, DAYS[1], 3), (BRUNA, DAYS[1], 0))
    # Read-write, as many BI clients open it, which locks the file.
    with duckdb.connect(lake.database) as reader:
        reader.execute("create table main.notes as select 1")
        output = lake.run("build", succeeds=False)
        assert reader.sql(SNAPSHOTS).fetchall() == [("alba", 1), ("bruna", 1)]
    assert f"Held back: alba {DAYS[0]}, alba {DAYS[1]}" in output
    assert lake.query(SNAPSHOTS) == [("alba", 1), ("bruna", 2)]
    assert_same_contents(lake.read_contents(schemas, "alba"), alba_before)
    assert "held back by the audit" in lake.run("status")


def test_an_excluded_snapshot_and_a_removed_model_leave_the_release(lake):
    ((release_id,),) = lake.query("select release_id from audit.release")
    with duckdb.connect(lake.home / "releases" / f"{release_id}.duckdb") as release:
        release.execute("create table gold.fct_retired as select 1")
    lake.run("exclude", "alba", DAYS[0])
    assert "every model is built" in lake.run("build", "--select", "dim_host")
    assert lake.query(SNAPSHOTS) == [("bruna", 1)]
    assert lake.query("select distinct city from gold.dim_host") == [("bruna",)]
    assert "gold.fct_retired" not in lake.read_contents()
    assert "excluded" in lake.run("status")


def test_a_failure_that_no_snapshot_explains_blocks_the_release(lake):
    before = lake.database.read_bytes()
    # Nights beyond any integer: a fault of the settings and not of a file.
    overflowing_vars = "{max_estimated_nights: 1.0e+30, review_rate: 1.0e-20}"
    output = lake.run("build", "--vars", overflowing_vars, succeeds=False)
    assert "No new snapshot explains this" in output
    assert "ERROR" in Path(output.rpartition("dbt's log: ")[2].strip()).read_text()
    assert lake.database.read_bytes() == before


def test_a_full_refresh_publishes_the_same_rows_and_refuses_a_concurrent_build(lake):
    before = lake.read_contents()
    command = lake.build_command("build", "--full-refresh")
    with subprocess.Popen(command, env=lake.env, stderr=subprocess.PIPE) as first:
        first.stderr.readline()
        assert "another build is running" in lake.run("build", succeeds=False)
        first.communicate()
    assert first.returncode == 0
    assert_same_contents(lake.read_contents(), before)
    lake.run("rollback")
    assert "is the first" in lake.run("rollback", succeeds=False)


def test_a_selection_is_rebuilt_and_a_misspelt_one_is_refused(lake):
    before = lake.read_contents()
    assert "no model matches" in lake.run("build", "--select", "nonsense", succeeds=False)
    assert "Published" in lake.run("build", "--select", "scope_funnel")
    assert_same_contents(lake.read_contents(), before)
