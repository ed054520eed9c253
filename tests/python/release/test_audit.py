"""The cached SQL of the unedited project's tests gives the results that dbt gives."""

import shutil

import pytest

from staylake.core import project
from staylake.core.paths import PROJECT_DIR, Home
from staylake.engines import open_warehouse
from staylake.engines.sources import plan_sources
from staylake.pipeline.audit import run_tests
from staylake.pipeline.dbt_runner import Dbt

CITY = "fabelberg"
KEY_TEST = "unique_key_fct_occupancy_city__snapshot_date__listing_id"


@pytest.fixture
def dbt(demo_lake, tmp_path):
    """Runs on a candidate of the demo, in which one city has a duplicate row."""
    home = Home(shutil.copytree(demo_lake.home, tmp_path / "lake"), str(tmp_path / "lake"))
    warehouse = open_warehouse(home)
    release = warehouse.get_current_release()
    sources = plan_sources(home.storage, tmp_path, release.files, release.exchange_rates_sha256)
    warehouse.open_candidate(release, sources)
    with warehouse.connect_to_candidate() as connection:
        connection.execute(
            f"insert into gold.fct_occupancy from gold.fct_occupancy where city = '{CITY}' limit 1"
        )
    yield Dbt(home, warehouse, {}, PROJECT_DIR)
    warehouse.discard_candidate()


def get_outcomes(dbt, cities, is_metrics_step=False):
    results = run_tests(dbt, is_metrics_step, cities, has_new_logic=False)
    return {result.name: (result.status, result.failures) for result in results}


def test_each_outcome_equals_that_of_dbt_alone(dbt, monkeypatch):
    cities = ["l'île", CITY]
    assert project.is_tested_project(PROJECT_DIR)
    outcomes = [get_outcomes(dbt, cities, is_metrics_step) for is_metrics_step in (False, True)]
    monkeypatch.setattr(project, "is_tested_project", lambda _: False)
    # dbt compiles a node of one manifest only once.
    del dbt.manifest
    assert outcomes == [
        get_outcomes(dbt, cities, is_metrics_step) for is_metrics_step in (False, True)
    ]
    assert outcomes[0][KEY_TEST] == ("fail", 1)


def test_a_key_is_tested_in_the_audited_cities_alone(dbt):
    statuses = [get_outcomes(dbt, cities)[KEY_TEST][0] for cities in (None, ["l'île"], [])]
    assert statuses == ["fail", "pass", "pass"]


def test_sql_that_cannot_run_is_an_error(dbt):
    with dbt.warehouse.connect_to_candidate() as connection:
        connection.execute("drop table gold.fct_market")
    outcomes = get_outcomes(dbt, [])
    assert {status for name, (status, _) in outcomes.items() if "fct_market_" in name} == {"error"}
