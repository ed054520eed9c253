import csv
import resource
import sys
from itertools import count

import duckdb
import pytest

from lakes import assert_same_contents
from releases import publish, read_files, run_until_killed
from staylake.core.extras import import_extra
from staylake_ingest.errors import StaylakeError


def publish_number(lake, number, row_count=1):
    return publish(
        lake,
        f"create table gold.a as select {number} as n;"
        "create view metrics.b as select n, md5(range::text) as padding "
        f"from gold.a, range({row_count})",
    )


@pytest.fixture
def output_directory(lake, tmp_path):
    """A directory that holds an export, and a file of the user's. The lake has a newer release."""
    directory = tmp_path / "it's an export"
    publish_number(lake, 1)
    lake.run("export", directory, "--format", "csv")
    (directory / "gold" / "notes.txt").write_text("mine")
    publish_number(lake, 2, row_count=5000)
    return directory


def test_parquet_equals_the_release(demo_lake, tmp_path):
    assert "Note:" in demo_lake.run("export", tmp_path / "out")
    exported = {
        f"{path.parent.name}.{path.stem}": duckdb.sql(f"from '{path}' order by all").fetchall()
        for path in (tmp_path / "out").glob("*/*.parquet")
    }
    assert_same_contents(exported, demo_lake.read_contents())


def test_csv_is_safe_in_a_spreadsheet(lake, tmp_path):
    escaped = [
        "=1+1",
        "+1",
        "-1",
        "@SUM(A1)",
        " =1",
        "\t1",
        "'a",
        "1-4",
        "12e5",
        "1234567890123456",
    ]
    plain = ["Zürich", "11+", "a=b", 'two\nlines, "quoted"', "2024-01-01"]
    texts = ", ".join(f"$${text}$$" for text in escaped + plain)
    publish(
        lake,
        "create table gold.t as select 1234567890123456789 as listing_id, 7::bigint as host_id, "
        f"-0.5 as gap, null::text as empty, unnest([{texts}]) as text",
    )
    lake.run("export", tmp_path / "out", "--format", "csv")
    with (tmp_path / "out/gold/t.csv").open(encoding="utf-8", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["\ufefflisting_id", "host_id", "gap", "empty", "text"]
    assert rows[0][:4] == ["'1234567890123456789", "7", "-0.5", ""]
    assert [row[4] for row in rows] == [f"'{text}" for text in escaped] + plain


def test_replaces_its_own_files_and_keeps_user_files(lake, output_directory):
    (output_directory / "empty").mkdir()
    lake.run("export", output_directory, "--format", "parquet")
    assert read_files(output_directory).keys() == {
        "gold/a.parquet",
        "metrics/b.parquet",
        "gold/notes.txt",
        "staylake-manifest.json",
    }
    assert (output_directory / "empty").is_dir()
    assert not list(output_directory.parent.glob(".*"))


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("gold/a.csv", "was edited"),
        ("gold/a.parquet", "would be overwritten"),
        ("staylake-manifest.json", "not a staylake export"),
    ],
)
def test_overwrites_no_user_file(lake, output_directory, name, reason):
    (output_directory / name).write_text("mine")
    before = read_files(output_directory)
    assert reason in lake.run("export", output_directory, succeeds=False)
    assert read_files(output_directory) == before


def test_refuses_the_working_directory_a_file_and_other_urls(lake, tmp_path):
    publish_number(lake, 1)
    (tmp_path / "file").write_text("mine")
    assert "working directory" in lake.run("export", ".", succeeds=False, cwd=tmp_path)
    assert "Not a directory" in lake.run("export", "file", succeeds=False, cwd=tmp_path)
    assert "postgresql://" in lake.run("export", "mysql://db", succeeds=False, cwd=tmp_path)
    assert {path.name for path in tmp_path.iterdir()} == {"file", "lake"}


def test_a_full_disk_leaves_the_old_export(lake, output_directory):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    before = read_files(output_directory)
    lake.run(
        "export", output_directory, "--format", "csv", succeeds=False, preexec_fn=limit_file_size
    )
    assert read_files(output_directory) == before
    assert not list(output_directory.parent.glob(".*"))


def test_a_kill_at_any_step_leaves_a_complete_export_or_none(lake, output_directory, tmp_path):
    old = read_files(output_directory)
    lake.run("export", tmp_path / "uninterrupted", "--format", "csv")
    new = read_files(tmp_path / "uninterrupted") | {"gold/notes.txt": b"mine"}
    states = []
    for step in count():
        if not run_until_killed(lake, step, "export", output_directory, "--format", "csv"):
            break
        states.append([old, {}, new].index(read_files(output_directory)))
        lake.run("export", output_directory, "--format", "csv")
        assert read_files(output_directory) == new
        assert not list(tmp_path.glob(".*"))
        for name, content in old.items():
            (output_directory / name).write_bytes(content)
    assert set(states) == {0, 1, 2}


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(StaylakeError, match=r'pip install "\.\[postgres\]"'):
        import_extra("psycopg", "postgres")
