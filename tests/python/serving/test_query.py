import csv
import io
import signal
import subprocess
import time

import pytest

from lakes import InProcessLake, restore_sigint_handler
from releases import publish, read_files
from staylake.core.paths import Home
from staylake.core.run_log import RunLog

LONG_ID = 1234567890123456789


@pytest.fixture(scope="module")
def published_lake(tmp_path_factory):
    lake = InProcessLake(tmp_path_factory.mktemp("query") / "it's [a] lake=é")
    publish(lake, f"create table gold.t as select {LONG_ID} as id, 'Zürich' as name, 1 / 3 as rate")
    return lake


def test_prints_a_table_with_control_characters_escaped(published_lake):
    output = published_lake.run("query", "select *, chr(27) || '[2J' as text from gold.t")
    assert output.splitlines()[1:] == [
        "                 id  name        rate  text",
        "-------------------  ------  --------  -------",
        "1234567890123456789  Zürich  0.333333  \\x1b[2J",
        "",
        "1 row",
    ]


def test_csv_is_exact(published_lake):
    sql = "select *, null as gap, true as yes, '=a,\"b\"' as quoted, chr(13) as cr from gold.t"
    command = published_lake.build_command("query", sql, "--format", "csv")
    output = subprocess.check_output(command, env=published_lake.env).decode()
    assert output.startswith("id,name,rate,gap,yes,quoted,cr\n")
    [_, row] = csv.reader(io.StringIO(output, newline=""))
    assert row == [str(LONG_ID), "Zürich", repr(1 / 3), "", "true", '=a,"b"', "\r"]


@pytest.mark.parametrize("output_format", ["table", "csv"])
def test_streams_a_result_larger_than_memory(published_lake, output_format):
    command = published_lake.build_command(
        "query", "from range(1e12::bigint)", "--format", output_format
    )
    with subprocess.Popen(
        command, env=published_lake.env, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert len(process.stdout.read(100_000)) == 100_000
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.parametrize(
    "sql",
    [
        "delete from gold.t",
        "select 1; drop table gold.t",
        "copy gold.t to '{out}'",
        "attach '{out}'",
        "explain analyze delete from gold.t",
        "explain analyze copy gold.t to '{out}'",
        "with x as (copy gold.t to '{out}') from x",
        "with x as (copy gold.t to '{release}' (format csv, use_tmp_file false)) from x",
    ],
)
def test_changes_no_file(published_lake, tmp_path, sql):
    before = read_files(published_lake.home)
    [release] = (published_lake.home / "releases").glob("*.duckdb")
    sql = sql.format(out=tmp_path / "out", release=str(release).replace("'", "''"))
    assert published_lake.run("query", sql, succeeds=False).startswith("error: ")
    assert read_files(published_lake.home) == before
    assert not read_files(tmp_path)


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        ("describe gold.t", "BIGINT"),
        ("pivot gold.t on name using count(*)", "Zürich"),
        ("explain from gold.t", "\n│"),
    ],
)
def test_other_kinds_of_query(published_lake, sql, expected):
    assert expected in published_lake.run("query", sql)


def test_ctrl_c_stops_a_long_query(published_lake, tmp_path):
    with subprocess.Popen(
        published_lake.build_command("query", "select sum(hash(range)) from range(1e15::bigint)"),
        env=published_lake.env | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        preexec_fn=restore_sigint_handler,
    ) as process:
        try:
            while process.poll() is None and not list(tmp_path.glob("staylake-*")):
                time.sleep(0.02)
            time.sleep(0.5)
            process.send_signal(signal.SIGINT)
            assert process.wait(timeout=60) == 130
        finally:
            process.kill()
    assert not list(tmp_path.iterdir())


def test_reports_invalid_sql_and_an_empty_lake(published_lake, lake):
    assert "nope" in published_lake.run("query", "select nope from gold.t", succeeds=False)
    assert "nothing is published" in lake.run("query", "select 1", succeeds=False)
    assert not lake.home.exists()


def test_imports_neither_dbt_nor_arrow(published_lake):
    environment = published_lake.env | {"PYTHONPROFILEIMPORTTIME": "1"}
    process = subprocess.run(
        published_lake.build_command("query", "from gold.t"),
        env=environment,
        capture_output=True,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in process.stderr.splitlines()}
    assert "duckdb" in imported
    assert not imported & {"dbt", "pyarrow", "pandas", "pydantic_core"}


def test_run_log_needs_no_release(lake):
    count = "select count(*) as n from run_log.tests"
    assert lake.run("query", count, "--format", "csv") == "n\n0\n"
    log = RunLog.start(Home(lake.home, str(lake.home)), "build", "duckdb")
    with log.step("plan"):
        log.finish("failed", "it's broken")
    sql = "select step, message from run_log.runs join run_log.steps using (run_id)"
    assert lake.run("query", sql, "--format", "csv") == "step,message\nplan,it's broken\n"


def test_run_log_agrees_with_the_release_and_synthetic_data_is_marked(demo_lake):
    sql = """
        select max(row_count) = (select count(*) from gold.fct_occupancy) as agrees,
            (select bool_or(status = 'pass' and failing_rows = 0) from run_log.tests) as tested
        from run_log.models where name = 'fct_occupancy'
    """
    process = subprocess.run(
        demo_lake.build_command("query", sql, "--format", "csv"),
        env=demo_lake.env,
        capture_output=True,
        text=True,
    )
    assert process.stdout == "agrees,tested\ntrue,true\n"
    assert "synthetic" in process.stderr
