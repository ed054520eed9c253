"""A lake that staylake 0.1.0 wrote; see fixtures/write_released_lake.py."""

import tarfile
from pathlib import Path

from lakes import assert_same_contents, read_contents
from releases import get_warehouse, read_files
from staylake.core.release_state import list_stored_release_ids
from staylake.pipeline.retention import expire_releases


def read_history(lake, columns):
    """Returns the rows of each of dbt's snapshots, limited to `columns[table]`."""
    return {
        table: set(lake.query(f"select {', '.join(names)} from snapshots.{table}"))
        for table, names in columns.items()
    }


def test_opens_rolls_back_and_builds_with_its_history(lake):
    with tarfile.open(Path(__file__).with_name("fixtures") / "lake-0.1.0.tar.xz") as fixture:
        fixture.extractall(lake.home.parent)
    first_id, second_id = list_stored_release_ids(lake.home)
    archive, second_contents = read_files(lake.home / "archive"), lake.read_contents()

    def query_csv(sql, *options):
        return lake.run("query", sql, "--format", "csv", *options).splitlines()[1:]

    assert f"Published: release {second_id}" in lake.run("status")
    assert query_csv("select count(*) from metrics.city_snapshots") == ["3"]
    assert query_csv("select count(*) from metrics.city_snapshots", "--release", first_id) == ["2"]
    test_counts = query_csv("select count(*) > 100 from run_log.tests group by run_id")
    assert test_counts == ["true", "true"]
    # Neither release declares keys, so they are inferred.
    diff = lake.run("diff", "--format", "markdown").partition("### Restated history")[2]
    assert "| `gold.fct_occupancy` | 0 | 0 |" in diff
    lake.run("report")

    # The history must survive a build from the second release, whose snapshots have closed rows.
    columns = dict(
        lake.query("""
            select table_name, list(column_name) from information_schema.columns
            where table_schema = 'snapshots' and column_name != 'dbt_valid_to' group by 1
        """)
    )
    history = read_history(lake, columns)
    closed_sql = " union all ".join(
        f"select dbt_scd_id, dbt_valid_to from snapshots.{table} where dbt_valid_to < now()"
        for table in columns
    )
    closed_rows = set(lake.query(closed_sql))
    assert closed_rows
    lake.run("build")
    rebuilt_history = read_history(lake, columns)
    assert all(history[table] <= rebuilt_history[table] for table in columns)
    assert closed_rows <= set(lake.query(closed_sql))
    assert "Schema changes" in lake.run("diff")

    warehouse = get_warehouse(lake)
    expire_releases(warehouse, 2)
    lake.run("rollback")
    assert_same_contents(lake.read_contents(), second_contents)
    lake.run("rollback")
    assert_same_contents(lake.read_contents(), read_contents(warehouse.get_database_path(first_id)))
    assert first_id in (lake.home / "report" / "index.html").read_text(encoding="utf-8")
    assert lake.run("cite").startswith(f"staylake 0.1.0. Release {first_id}")
    assert archive.items() <= read_files(lake.home / "archive").items()
