"""Exposes the run log's JSON files as run_log.runs, .steps, .models and .tests.

The files are the log. A DuckDB file beside them caches the older ones, so a query parses fewer
than _MAX_UNCACHED_RUNS files however long the log is. The cache can be deleted at any time.
"""

import glob
import os
import secrets
from contextlib import suppress
from itertools import batched
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from staylake.core import atomic_io
from staylake.core.paths import Home
from staylake.core.quoting import quote_literal
from staylake.core.run_log import get_runs_directory
from staylake.serving.published import attach_database

_MAX_UNCACHED_RUNS = 50
_BATCH_SIZE = 100
# Increment the number when the columns change.
_CACHE_NAME = "run_log.1.duckdb"
_RUN_COLUMNS = (
    "command text, target text, started_at timestamp, finished_at timestamp, outcome text, "
    "message text"
)
_NODE_COLUMNS = "step text, name text, status text, seconds double"
_CHILD_COLUMNS = {
    "steps": "step text, started_at timestamp, seconds double, outcome text",
    "models": f"{_NODE_COLUMNS}, relation text, row_count bigint, message text",
    "tests": f"{_NODE_COLUMNS}, failing_rows bigint, message text",
}
_TABLE_COLUMNS = {"runs": _RUN_COLUMNS} | _CHILD_COLUMNS


def attach_run_log(connection: DuckDBPyConnection, home: Home) -> None:
    """Afterwards the four views need no file access."""
    directory, cache_path = get_runs_directory(home), home.root / "cache" / _CACHE_NAME
    versions = _list_file_versions(directory)
    cached_versions = _attach_cache(connection, cache_path)
    uncached = sorted(name for name in versions if versions[name] != cached_versions.get(name))
    outdated = [name for name in cached_versions if cached_versions[name] != versions.get(name)]

    connection.execute("attach ':memory:' as run_log; create schema run_log.recent")
    for table, columns in _TABLE_COLUMNS.items():
        connection.execute(f"create table run_log.recent.{table} (run_id text, {columns})")
    for names in batched(uncached, _BATCH_SIZE, strict=False):
        _load_files(connection, [directory / name for name in names])
    outdated_ids = ", ".join(quote_literal(Path(name).stem) for name in outdated)
    is_current = f"run_id not in ({outdated_ids})" if outdated else "true"
    for table in _TABLE_COLUMNS:
        cached_rows = f"from run_log_cache.{table} where {is_current} union all"
        connection.execute(
            f"create view run_log.main.{table} as "
            f"{cached_rows if cached_versions else ''} from run_log.recent.{table}"
        )
    if len(uncached) + len(outdated) >= _MAX_UNCACHED_RUNS:
        # The query does not need the cache, and the home may be read-only.
        with suppress(OSError, duckdb.IOException):
            _write_cache(connection, cache_path, versions)


def _list_file_versions(directory: Path) -> dict[str, str]:
    """Maps each run's file name to a value that changes when the file does."""
    if not directory.is_dir():
        return {}
    with os.scandir(directory) as entries:
        return {
            entry.name: f"{entry.stat().st_mtime_ns}-{entry.stat().st_size}"
            for entry in entries
            if entry.name.endswith(".json") and not entry.name.startswith(".")
        }


def _attach_cache(connection: DuckDBPyConnection, path: Path) -> dict[str, str]:
    """Returns the cached file versions: none if the cache is absent or unreadable."""
    try:
        attach_database(connection, path, "run_log_cache")
        return dict(connection.sql("from run_log_cache.files").fetchall())
    except duckdb.Error:
        return {}


def _load_files(connection: DuckDBPyConnection, paths: list[Path]) -> None:
    types = dict(column.split() for column in f"id text, {_RUN_COLUMNS}".split(", "))
    types |= {table: f"struct({columns})[]" for table, columns in _CHILD_COLUMNS.items()}
    patterns = ", ".join(quote_literal(glob.escape(str(path))) for path in paths)
    connection.execute(f"""
        create or replace table run_log.recent.batch as
        from read_json([{patterns}], columns = {types}, hive_partitioning = false);
        insert into run_log.recent.runs
        select * exclude ({", ".join(_CHILD_COLUMNS)}) from run_log.recent.batch
    """)
    for table in _CHILD_COLUMNS:
        connection.execute(f"""
            insert into run_log.recent.{table}
            select id, unnest({table}, recursive := true) from run_log.recent.batch
        """)
    connection.execute("drop table run_log.recent.batch")


def _write_cache(connection: DuckDBPyConnection, path: Path, versions: dict[str, str]) -> None:
    path.parent.mkdir(exist_ok=True)
    partial_path = path.with_name(f"{secrets.token_hex(8)}.partial")
    try:
        connection.execute(f"attach {quote_literal(str(partial_path))} as new_cache")
        try:
            for table in _TABLE_COLUMNS:
                connection.execute(f"create table new_cache.{table} as from run_log.main.{table}")
            # A slash cannot occur in a file name.
            names, values = (
                quote_literal("/".join(each)) for each in (versions, versions.values())
            )
            connection.execute(f"""
                create table new_cache.files as
                select unnest(split({names}, '/')) as name, unnest(split({values}, '/')) as version
            """)
        finally:
            connection.execute("detach new_cache")
        atomic_io.replace(partial_path, path)
    finally:
        partial_path.unlink(missing_ok=True)
