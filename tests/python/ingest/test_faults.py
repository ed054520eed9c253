"""After a kill, a full disk or a race, the next ingest finishes and equals an uninterrupted one."""

import resource
import subprocess
from dataclasses import replace

import pyarrow.parquet as pq
import pytest

from ingest import synthetic
from ingest.synthetic import SCHEMA, write_file, write_snapshot
from lakes import Lake
from releases import run_until_killed
from staylake_ingest.archive import Archive
from staylake_ingest.bronze import get_bronze_path


def read_state(home):
    """Also asserts that each recorded file is complete, and that no Parquet file is partial."""
    archive = Archive(str(home))
    tables = {
        str(path.relative_to(home)): pq.ParquetFile(path).read()
        for path in home.glob("bronze/*/*/*/*/*.parquet")
    }
    for entry in archive.read_entries():
        with archive.get_verified_file(entry.archive_path, entry.sha256):
            assert len(tables[get_bronze_path(entry, SCHEMA)]) == entry.row_count
    files = {str(path.relative_to(home)) for path in home.rglob("*") if path.is_file()}
    return [replace(entry, ingested_at="") for entry in archive.read_manifest()], tables, files


def assert_next_run_equals_uninterrupted(ingester, monkeypatch):
    read_state(ingester.home)
    ingester.run("ingest", "--from", ingester.input_directory)
    uninterrupted = ingester.home.with_name("uninterrupted")
    monkeypatch.setenv("STAYLAKE_HOME", str(uninterrupted))
    ingester.run("ingest", "--from", ingester.input_directory)
    assert read_state(ingester.home) == read_state(uninterrupted)


# Every change to the lake is a rename, so a kill anywhere is a kill before one of these steps.
@pytest.mark.parametrize("step", [0, 1, 2, 3, 4, 6, 11, 18])
def test_killed(ingester, monkeypatch, step):
    source = write_snapshot(ingester.input_directory)
    assert run_until_killed(Lake(ingester.home), step, "ingest", "--from", source)
    assert_next_run_equals_uninterrupted(ingester, monkeypatch)


@pytest.mark.parametrize("max_bytes", [10, 450, 1500])
def test_writes_that_fail_partially(ingester, monkeypatch, max_bytes):
    output = Lake(ingester.home).run(
        *("ingest", "--from", write_snapshot(ingester.input_directory)),
        succeeds=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (max_bytes, max_bytes)),
    )
    assert "File too large" in output
    assert_next_run_equals_uninterrupted(ingester, monkeypatch)


def test_concurrent_ingests(ingester, monkeypatch):
    for day in ("2024-01-10", "2024-02-10", synthetic.DAY):
        write_snapshot(ingester.input_directory, "seaview", day)
    write_file(
        ingester.input_directory / "hilltop" / synthetic.DAY / "x.csv",
        synthetic.compress_csv(synthetic.build_listings()),
    )
    command = Lake(ingester.home).build_command("ingest", "--from", ingester.input_directory)
    flags = [[], [], ["hilltop"], ["--only", "calendar"]]
    processes = [subprocess.Popen(command + extra_flags) for extra_flags in flags]
    assert [process.wait() for process in processes] == [0] * len(flags)
    assert "0 stored" in ingester.run("ingest", "--from", ingester.input_directory)
    assert_next_run_equals_uninterrupted(ingester, monkeypatch)
