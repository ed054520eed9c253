"""Runs the tests of one audit step.

dbt takes longer to render a test than DuckDB takes to run it on a small lake. For the unedited
project, the SQL that dbt compiled is therefore cached and run first. A test that returns no row
has passed. dbt runs every other test, and so decides each warning, failure and error.
"""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import duckdb

from staylake.core import project
from staylake.core.quoting import quote_literal
from staylake.engines.duckdb import DuckDBWarehouse
from staylake.pipeline.dbt_runner import Dbt, NodeResult
from staylake.pipeline.planning import METRICS_SELECTOR

# Tests are compiled for this one city, and the filter is replaced before they run.
_PLACEHOLDER_CITY = "<audited cities>"
# As in profiles.yml. Each query has its own hash tables, so this bounds memory.
_THREAD_COUNT = 2


def run_tests(
    dbt: Dbt, is_metrics_step: bool, cities: list[str] | None, has_new_logic: bool
) -> list[NodeResult]:
    """`cities` limits the tests that filter on `in_audited_cities()`; None tests every city."""
    directories = project.list_projects(dbt.project_directory)
    is_unedited = list(map(project.is_tested_project, directories))
    if all(is_unedited) and isinstance(dbt.warehouse, DuckDBWarehouse):
        tests = compile_tests(dbt, is_metrics_step)
        passed = _find_passing_tests(dbt.warehouse, tests, cities)
        remaining = tests.keys() - {result.name for result in passed}
        if not remaining:
            return passed
        scope = ["--select", *sorted(remaining), "--resource-type", "test"]
        return passed + dbt.invoke("test", *scope, audited_cities=cities)

    scope = ["--select" if is_metrics_step else "--exclude", METRICS_SELECTOR]
    # Unit tests check the code, so they run only for code that has not passed them.
    if not dbt.warehouse.runs_unit_tests or not has_new_logic:
        scope += ["--resource-type", "test"]
    elif any(is_unedited):
        scope += ["--exclude", "package:staylake,resource_type:unit_test"]
    return dbt.invoke("test", *scope, audited_cities=cities)


def compile_tests(dbt: Dbt, is_metrics_step: bool) -> dict[str, str]:
    """The SQL of the step's data tests, by name."""
    scope = (
        ["--select", f"resource_type:test,{METRICS_SELECTOR}"]
        if is_metrics_step
        else ["--select", "resource_type:test", "--exclude", METRICS_SELECTOR]
    )
    return dbt.compile_tests(*scope, audited_cities=[_PLACEHOLDER_CITY])


def _find_passing_tests(
    warehouse: DuckDBWarehouse, tests: dict[str, str], cities: list[str] | None
) -> list[NodeResult]:
    placeholder, city_filter = _format_city_filter([_PLACEHOLDER_CITY]), _format_city_filter(cities)
    queries = [sql.replace(placeholder, city_filter) for sql in tests.values()]
    with warehouse.connect_to_candidate() as connection, ThreadPoolExecutor(_THREAD_COUNT) as pool:
        return list(filter(None, pool.map(partial(_try_test, connection), tests, queries)))


def _format_city_filter(cities: list[str] | None) -> str:
    """As the macro `in_audited_cities` writes it."""
    if cities is None:
        return "true"
    return f"city in ({', '.join(map(quote_literal, cities))})" if cities else "(1 = 0)"


def _try_test(connection: duckdb.DuckDBPyConnection, name: str, sql: str) -> NodeResult | None:
    """The result if the test passes, else None."""
    start = time.perf_counter()
    # A filter that was not replaced would match no row, and the test would pass unchecked.
    if _PLACEHOLDER_CITY in sql:
        return None
    try:
        with connection.cursor() as cursor:
            if cursor.execute(f"select count(*) from ({sql}\n)").fetchone() != (0,):
                return None
    except duckdb.Error:
        return None
    return NodeResult(name, "test", "pass", round(time.perf_counter() - start, 3), "", 0, sql, None)
