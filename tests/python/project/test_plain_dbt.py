"""dbt behaves as dbt, in a user's project that has staylake as a package."""

import shutil

import duckdb
import pytest

from lakes import WITHOUT_UNIT_TESTS, InProcessLake, assert_same_contents, read_contents
from spine import write_spine_project
from staylake.sample import CitySpec, write_city

CITY = CitySpec("alba", listings=40)
SCHEMAS = ("staging", "intermediate", "gold", "metrics")
USER_MODELS = {
    "latest_listings": """
        {{ config(materialized='table') }}
        select listing_id, snapshots.snapshot_date from {{ ref('fct_occupancy') }}
        inner join {{ ref('dim_snapshot') }} as snapshots using (snapshot_key)
        where is_latest
    """,
    "without_city": "select count(*) as row_count from {{ ref('fct_occupancy') }}",
    "textbook_incremental": """
        {{ config(materialized='incremental') }}
        select snapshot_date, count(*) filter (is_in_scope) as in_scope
        from {{ ref('fct_occupancy') }}
        {% if is_incremental() %} where snapshot_date > (select max(snapshot_date) from {{ this }})
        {% endif %}
        group by snapshot_date
    """,
    # As a model for version 0.1.0 could be written: it filters, and has no fingerprint.
    "filtered_incremental": """
        {{ config(materialized='incremental', meta={'reach': 'city'}) }}
        select city, count(*) as row_count from {{ ref('fct_occupancy') }}
        where {{ staylake.in_changed_cities() }} group by city
    """,
}


class Project(InProcessLake):
    def __init__(self, directory):
        super().__init__(directory / "lake")
        self.directory = directory
        self.env |= WITHOUT_UNIT_TESTS | {"DBT_PROJECT_DIR": str(directory)}
        del self.env["STAYLAKE_CONFIG"]
        self.dev_database = self.home / "dev" / "staylake.duckdb"

    def run(self, *arguments, **options):
        return super().run(*arguments, cwd=self.directory, **options)

    def run_dbt(self, *arguments):
        return super().run_dbt(self.directory, *arguments)

    def ingest_snapshot(self, index):
        write_city(self.directory / f"input-{index}", CITY, [CITY.dates[index]])
        self.run("ingest", "--from", f"input-{index}")

    def query_dev(self, sql):
        with duckdb.connect(self.dev_database, read_only=True) as connection:
            return connection.sql(sql).fetchall()

    def edit_package(self, pattern, old, new):
        paths = (self.directory / "dbt_packages" / "staylake").glob(pattern)
        [path] = [path for path in paths if old in path.read_text()]
        path.write_text(path.read_text().replace(old, new))


@pytest.fixture(scope="module")
def published_directory(tmp_path_factory):
    """A project whose first snapshot is published."""
    project = Project(tmp_path_factory.mktemp("project"))
    write_spine_project(project.directory)
    (project.directory / "models").mkdir()
    for name, sql in USER_MODELS.items():
        (project.directory / "models" / f"{name}.sql").write_text(sql)
    project.ingest_snapshot(0)
    project.run("build")
    return project.directory


@pytest.fixture
def project(published_directory, tmp_path):
    return Project(shutil.copytree(published_directory, tmp_path / "project"))


def test_show_works_on_a_fresh_database_and_an_empty_build_does_not_last(project):
    shutil.rmtree(project.home / "releases")
    assert "alba" in project.run_dbt("show", "--select", "stg_listings")
    project.run_dbt("build", "--empty", "--exclude-resource-type", "test", "unit_test")
    assert project.query_dev("select count(*) from gold.fct_occupancy") == [(0,)]
    project.run_dbt("build", "--exclude", "textbook_incremental")
    assert_same_contents(
        read_contents(project.dev_database, ["gold"]), read_contents(project.database, ["gold"])
    )


def test_a_new_snapshot_reaches_every_kind_of_model_and_dev_follows_the_release(project):
    assert "40" in project.run_dbt("show", "--inline", "select count(*) from gold.fct_occupancy")
    project.ingest_snapshot(1)
    project.run("build")
    counts = "select snapshot_date, count(*) from {} group by all order by all"
    snapshots = project.query(counts.format("gold.fct_occupancy"))
    row_count = sum(count for _, count in snapshots)
    assert len(snapshots) == 2
    assert project.query(counts.format("metrics.latest_listings")) == snapshots[1:]
    assert project.query("from metrics.without_city") == [(row_count,)]
    assert project.query("from metrics.filtered_incremental") == [("alba", row_count)]
    assert project.query("select count(*) from metrics.textbook_incremental") == [(2,)]

    # Nothing is stale, so a further run appends nothing.
    project.run_dbt("run", "--select", "fct_occupancy", "filtered_incremental")
    assert_same_contents(
        read_contents(project.dev_database, SCHEMAS), project.read_contents(SCHEMAS)
    )


def test_an_edited_macro_and_the_config_file_give_what_a_full_build_gives(project):
    # stg_listings calls this macro by reference.
    project.edit_package("macros/**/*.sql", "when 'f' then false", "when 'f' then true")
    (project.directory / "staylake.toml").write_text('vars.scope_room_type = "Private room"')
    project.run_dbt("build", "--exclude", "textbook_incremental")
    assert project.query_dev("select bool_and(is_superhost) from gold.dim_host") == [(True,)]
    in_scope = "select distinct room_type from gold.fct_occupancy where is_in_scope"
    assert project.query_dev(in_scope) == [("Private room",)]

    assert "every model is built" in project.run("build", "--select", "without_city")
    assert_same_contents(
        read_contents(project.dev_database, SCHEMAS[:3]), project.read_contents(SCHEMAS[:3])
    )
    assert project.query("select in_scope from metrics.textbook_incremental") == project.query(
        "select count(*) from gold.fct_occupancy where is_in_scope"
    )


def test_a_partition_built_over_a_stale_parent_is_built_again(project):
    project.ingest_snapshot(1)
    project.run_dbt("run", "--select", "+fct_occupancy", "--exclude", "dim_host")
    missing_keys = "select count(*) > 0 from gold.fct_occupancy where host_key is null"
    assert project.query_dev(missing_keys) == [(True,)]
    project.run_dbt(
        "build", "--select", "+fct_occupancy", "--exclude-resource-type", "test", "unit_test"
    )
    assert project.query_dev(missing_keys) == [(False,)]


def test_a_cached_parse_reads_the_seeds_of_the_project_that_is_built(project):
    # The fixture's build cached the parse of an identical project in another directory.
    project.run("build", "--select", "scope_rules")
    [script] = (project.home / "dbt" / "project" / "run").rglob("scope_rules.csv")
    assert str(project.directory) in script.read_text()
