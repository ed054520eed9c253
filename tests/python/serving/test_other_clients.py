"""The published file, copied alone under another name, in the clients that BI drivers embed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

# The oldest with a wheel for this Python.
OLD_CLIENT = "duckdb==1.4.2"

_READ_SCRIPT = """
import duckdb, json, sys
connection = duckdb.connect(sys.argv[1], read_only=True, config={"enable_external_access": False})
relations = connection.sql(
    "select table_schema || '.' || table_name from information_schema.tables "
    "where table_schema in ('gold', 'metrics')"
).fetchall()
def round_row(row):
    return repr([round(cell, 6) + 0 if isinstance(cell, float) else cell for cell in row])
json.dump({
    "version": duckdb.__version__,
    "rows": {
        name: sorted(map(round_row, connection.sql(f"select * from {name}").fetchall()))
        for (name,) in relations
    },
}, sys.stdout)
"""


@pytest.fixture(scope="module")
def copied_file(demo_lake, tmp_path_factory):
    return shutil.copyfile(demo_lake.database, tmp_path_factory.mktemp("copy") / "renamed.duckdb")


@pytest.fixture(scope="module")
def current_client_rows(copied_file):
    return read_all_relations(copied_file)["rows"]


@pytest.fixture(scope="module")
def old_client(tmp_path_factory):
    name = f"staylake-{os.getuid()}-{OLD_CLIENT}-{sys.implementation.cache_tag}"
    cache_directory = Path(tempfile.gettempdir(), name)
    if not cache_directory.exists():
        install_directory = tmp_path_factory.mktemp("old-client")
        install = [sys.executable, "-m", "uv", "pip", "install", "--only-binary=:all:"]
        options = ["--python", sys.executable, "--target", install_directory]
        process = subprocess.run([*install, *options, OLD_CLIENT], capture_output=True, text=True)
        if process.returncode:
            pytest.skip(f"{OLD_CLIENT} could not be installed: {process.stderr.strip()}")
        shutil.move(install_directory, cache_directory)
    return cache_directory


def read_all_relations(database, client=""):
    """Disables access to other files, to simulate another machine."""
    process = subprocess.run(
        [sys.executable, "-c", _READ_SCRIPT, database],
        env=os.environ | {"PYTHONPATH": str(client)},
        cwd=database.parent,
        capture_output=True,
        text=True,
    )
    assert process.returncode == 0, process.stderr
    return json.loads(process.stdout)


def test_works_when_copied_alone(current_client_rows, demo_lake):
    counts = {name: len(rows) for name, rows in demo_lake.read_contents().items()}
    assert {name: len(rows) for name, rows in current_client_rows.items()} == counts


def test_a_duckdb_1_client_reads_the_same_rows(copied_file, current_client_rows, old_client):
    old = read_all_relations(copied_file, old_client)
    assert old["version"].startswith("1.")
    assert old["rows"].keys() == current_client_rows.keys()
    assert [name for name, rows in old["rows"].items() if rows != current_client_rows[name]] == []
