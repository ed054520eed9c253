"""The run log's tables equal its JSON files, whatever state the cache is in."""

import os
import shutil

import pytest

from staylake.core.paths import Home
from staylake.core.run_log import RunLog, get_runs_directory
from staylake.serving.read_only import run_query
from staylake_ingest.errors import StaylakeError


@pytest.fixture
def home(tmp_path):
    root = tmp_path / "it's [a] lake=é"
    return Home(root, str(root))


def write_runs(home, count):
    logs = [RunLog.start(home, "build", "duckdb") for _ in range(count)]
    for log in logs:
        log.run.tests = [{"step": "audit", "name": "a", "status": "pass", "failing_rows": 0}] * 2
        log.finish("published", "")
    return logs


def query_rows(home, sql):
    with run_query(home, "duckdb", sql) as (_, rows):
        return list(rows)


def assert_tables_match(home, logs):
    sql = """
        select run_id, outcome, count(name) from run_log.runs left join run_log.tests using (run_id)
        group by all order by 1
    """
    expected = [(log.run.id, log.run.outcome, len(log.run.tests)) for log in logs]
    assert query_rows(home, sql) == sorted(expected)


def test_tables_follow_added_changed_and_deleted_files(home):
    logs = write_runs(home, 60)
    assert_tables_match(home, logs)
    [cache_path] = (home.root / "cache").iterdir()

    logs[0].finish("failed", "changed after it was cached")
    (get_runs_directory(home) / f"{logs.pop().run.id}.json").unlink()
    logs += write_runs(home, 3)
    assert_tables_match(home, logs)
    logs += write_runs(home, 50)
    assert_tables_match(home, logs)
    assert_tables_match(home, logs)

    cache_path.write_bytes(b"corrupt")
    assert_tables_match(home, logs)
    shutil.rmtree(cache_path.parent)
    cache_path.parent.write_text("a file, so the cache cannot be written")
    assert_tables_match(home, logs)


def test_a_cached_file_is_not_parsed_again(home):
    logs = write_runs(home, 50)
    assert_tables_match(home, logs)
    path = get_runs_directory(home) / f"{logs[0].run.id}.json"
    status = path.stat()
    path.write_bytes(b"x" * status.st_size)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert_tables_match(home, logs)
    path.write_text("{truncated")
    with pytest.raises(StaylakeError, match=path.name):
        query_rows(home, "from run_log.runs")
