"""The Spark engine on a real session, with Spark's Thrift server on loopback.

A process has one session and one catalog, so all of these tests share a module. Each test, or each
class's fixture, starts from an empty catalog.
"""

import csv
import json
import os
import shutil
import ssl
import subprocess
import sys
from contextlib import ExitStack
from datetime import date
from decimal import Decimal
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import unquote

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from lakes import REPOSITORY, InProcessLake, SpineLake, slow
from services.object_stores import BUCKET, run_seaweedfs
from spark.parity import assert_equal_databases
from spark.session import (
    Proxy,
    fetch_rows,
    find_free_port,
    needs_spark,
    start_thrift_server,
    use_lake,
)
from staylake import cli
from staylake.core.paths import Home
from staylake.core.release import Release, get_record_path
from staylake.engines import open_warehouse
from staylake.engines.sources import SourcePlan
from staylake.engines.spark import published_views
from staylake.engines.spark.sql import list_relations, list_schemas
from staylake.sample import (
    FULL_SET,
    LISTINGS,
    SUMMARY_LISTINGS,
    CitySpec,
    generate_listing_rows,
    get_snapshot_directory,
    list_quarterly_dates,
    write_city,
    write_listings,
)
from staylake_ingest.archive import Archive
from staylake_ingest.errors import StaylakeError

pytestmark = needs_spark

DATES = list_quarterly_dates("2023-06-15", 4)
# Together, the names need every kind of escaping in a path and in SQL.
CHANGED = CitySpec("zürichsee", "switzerland", listings=80, dates=DATES, files=FULL_SET)
UNCHANGED = CitySpec(
    "l'île d'or", listings=60, dates=list_quarterly_dates("2025-12-05", 3), files=FULL_SET
)
EXCLUDED = CitySpec("1999", listings=30, dates=DATES[:1], files=(SUMMARY_LISTINGS,))
SNAPSHOT_COUNTS = "select city, count(*) from gold.fct_city_snapshots group by city order by city"
NO_SOURCES = SourcePlan("unused", {}, {}, {})
PASSWORD = "test-password"


@pytest.fixture(scope="module")
def s3_environment(tmp_path_factory):
    """Empty if no S3 server is installed."""
    if not shutil.which("weed"):
        yield {}
        return
    with run_seaweedfs(tmp_path_factory.mktemp("s3")) as environment:
        yield environment


@pytest.fixture(scope="module")
def spark_lake(tmp_path_factory, s3_environment):
    from staylake.engines.spark.local import stop_session
    from staylake.engines.spark.local_settings import create_settings

    lake, port = InProcessLake(tmp_path_factory.mktemp("spark") / "my lake"), find_free_port()
    # The Thrift server ignores the session's settings, and would listen on every interface.
    server = {"HIVE_SERVER2_THRIFT_BIND_HOST": "127.0.0.1", "HIVE_SERVER2_THRIFT_PORT": str(port)}
    client = {"STAYLAKE_THRIFT_HOST": "127.0.0.1", "STAYLAKE_THRIFT_PORT": str(port)}
    with use_lake(lake, **server, **client, **s3_environment) as patch, ExitStack() as stack:
        patch.chdir(tmp_path_factory.mktemp("working-directory"))
        if s3_environment:
            settings = create_settings(lake.home / "spark", f"s3://{BUCKET}/lake")
            patch.setenv("STAYLAKE_SPARK_CONF", json.dumps(settings, ensure_ascii=False))
        stack.callback(stop_session)
        start_thrift_server(open_target("spark").spark.session, port)
        yield lake


def open_target(target):
    return open_warehouse(Home.from_environment(), target)


def reset_lake(lake):
    """Empties the catalog and the lake, and keeps the running session's own files."""
    warehouse = open_target("spark")
    for schema in set(list_schemas(warehouse.spark, "*")) - {"default"}:
        warehouse.spark.execute(f"drop schema {schema} cascade")
    state = ("releases", "candidate.*", "vacuumed.json")
    paths = [path for pattern in state for path in warehouse.state_directory.glob(pattern)]
    for path in paths + [path for path in lake.home.iterdir() if path.name != "spark"]:
        shutil.rmtree(path) if path.is_dir() else path.unlink()
    return warehouse


@pytest.fixture
def warehouse(spark_lake):
    return reset_lake(spark_lake)


@pytest.fixture
def run_command(capsys):
    def run(*arguments, target="spark", succeeds=True):
        status = cli.main([*map(str, arguments), "--target", target])
        output = "".join(capsys.readouterr())
        assert (status == 0) == succeeds, output
        return output

    return run


@pytest.fixture(scope="module")
def source_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("snapshots")
    for city in (CHANGED, UNCHANGED, EXCLUDED):
        write_city(directory, city)
    return directory


def finalize_release(warehouse, release_id, **queries):
    """A candidate with one gold table for each query, without dbt."""
    release = Release(release_id, "2026-01-01 00:00:00", None, "", {}, [])
    warehouse.open_candidate(warehouse.get_current_release(), NO_SOURCES)
    warehouse.spark.execute("create schema if not exists staylake_candidate_gold")
    tables = {f"staylake_candidate_gold.{name}": sql for name, sql in queries.items()}
    for table, sql in tables.items():
        warehouse.spark.execute(f"create or replace table {table} using delta as {sql}")
    descriptions = {table: {"": "A 'table' ${x}.", "amount": "An amount."} for table in tables}
    warehouse.finalize_candidate(release, descriptions, {})
    return release


def publish_release(warehouse, release_id, **queries):
    release = finalize_release(warehouse, release_id, **queries)
    warehouse.publish(release)
    return release


def query_copy(warehouse, release_id, sql):
    with duckdb.connect(warehouse.get_database_path(release_id), read_only=True) as connection:
        return connection.sql(sql).fetchall()


@slow
class TestWholeProject:
    @pytest.fixture(scope="class")
    def published(self, spark_lake, source_directory):
        """The same files, built on both engines. Low thresholds withhold fewer figures."""
        warehouse = reset_lake(spark_lake)
        dbt_vars = ("--vars", "{min_group_hosts: 2, min_hosts_a_side: 3}")
        spark_lake.load(source_directory, *dbt_vars)
        assert cli.main(["build", "--target", "spark", *dbt_vars]) == 0
        release_id = warehouse.get_current_release().id
        return SimpleNamespace(warehouse=warehouse, release_id=release_id, dbt_vars=dbt_vars)

    def test_every_relation_equals_duckdbs(self, spark_lake, published):
        copy = published.warehouse.get_database_path(published.release_id)
        assert_equal_databases(copy, spark_lake.database)
        for sql in (
            "select * from audit.relation_keys order by all",
            "select expectations_ran from audit.release",
        ):
            assert query_copy(published.warehouse, published.release_id, sql) == spark_lake.query(
                sql
            )

    def test_report_and_export_read_the_spark_release(self, published, run_command, tmp_path):
        run_command("report", "--out", tmp_path / "report")
        assert published.release_id in (tmp_path / "report" / "health.html").read_text()
        assert published.release_id in run_command("export", tmp_path / "csv", "--format", "csv")
        [path] = (tmp_path / "csv").rglob("*fct_city_snapshots.csv")
        with path.open(encoding="utf-8-sig") as file:
            assert len(list(csv.DictReader(file))) == 8

    def test_build_is_idempotent_and_writes_only_in_the_lake(self, published, run_command):
        run_command("build", *published.dbt_vars)
        assert published.warehouse.get_current_release().id == published.release_id
        assert not any(Path().iterdir())

    def test_query_is_read_only(self, published, run_command):
        output = run_command("query", f"{SNAPSHOT_COUNTS} desc; ", "--format", "csv")
        assert "\nzürichsee,4\nl'île d'or,3\n1999,1\n" in output
        table = "`staylake`.published"
        for sql in [
            f"delete from {table}",
            f"with one as (select 'x') insert into {table} select * from one",
            f"from (select 'x') insert into {table} select *",
            "select * from staylake_candidate_gold.dim_host",
            "select no_such_column from gold.dim_host",
        ]:
            output = run_command("query", sql, succeeds=False)
            assert output.startswith("error: ")
            assert len(output.splitlines()) < 4

    def test_published_columns_are_described(self, published):
        columns = fetch_rows(published.warehouse, "describe gold.dim_host")
        assert columns
        assert all(comment for _, _, comment in columns)

    def test_another_home_can_read_but_not_build(self, published, run_command):
        sql = "select max(valid_to) from gold.dim_host"
        assert fetch_rows(open_target("thrift"), sql) == [(date(9999, 12, 31),)]
        assert "STAYLAKE_HOME that built" in run_command("build", target="thrift", succeeds=False)


def list_files_by_city(warehouse, table):
    paths = warehouse.spark.session.table(table).inputFiles()
    return {unquote(unquote(path)).partition("/city=")[2] for path in paths if "/city=" in path}


def test_a_users_project_equals_duckdbs(
    spark_lake, warehouse, source_directory, run_command, monkeypatch
):
    lake = SpineLake(spark_lake.home)
    if "DBT_PROJECT_DIR" in lake.env:
        monkeypatch.setenv("DBT_PROJECT_DIR", lake.env["DBT_PROJECT_DIR"])
    lake.load(source_directory)
    run_command("build")
    copy = warehouse.get_database_path(warehouse.get_current_release().id)
    assert_equal_databases(copy, lake.database)


@slow
def test_failed_late_and_excluded_snapshots_in_a_users_project(
    spark_lake, warehouse, source_directory, s3_environment, run_command, monkeypatch, tmp_path
):
    lake = SpineLake(spark_lake.home)
    if "DBT_PROJECT_DIR" in lake.env:
        monkeypatch.setenv("DBT_PROJECT_DIR", lake.env["DBT_PROJECT_DIR"])
    assert "nothing is published" in run_command("query", "select 1", succeeds=False)
    lake.run("ingest", "--from", source_directory, UNCHANGED.name, EXCLUDED.name)
    lake.run("ingest", "--from", source_directory, CHANGED.name, "--date", DATES[0])
    lake.run("ingest", "--from", source_directory, CHANGED.name, "--date", DATES[2])
    run_command("build")
    lake.run("build")
    first_counts = [(EXCLUDED.name, 1), (UNCHANGED.name, 3), (CHANGED.name, 2)]
    assert fetch_rows(warehouse, SNAPSHOT_COUNTS) == first_counts
    first_files = list_files_by_city(warehouse, "gold.fct_occupancy")
    history = "select listing_key, valid_to, dbt_valid_to is null from snapshots.listing_history"
    first_history = sorted(fetch_rows(warehouse, history))

    # A failed audit changes nothing that readers see.
    rows = generate_listing_rows(CHANGED, DATES[3])
    for row in rows[:5]:
        row["availability_30"] = "99"
    write_listings(get_snapshot_directory(tmp_path, CHANGED, DATES[3]) / LISTINGS, rows)
    lake.run("ingest", "--from", tmp_path)
    assert f"{CHANGED.name} {DATES[3]}" in run_command("build", succeeds=False)
    assert fetch_rows(warehouse, SNAPSHOT_COUNTS) == first_counts
    assert sorted(fetch_rows(warehouse, history)) == first_history

    # The next build goes through Thrift, and reads bronze from S3 if a server is installed.
    (lake.home / "thrift").mkdir()
    (lake.home / "thrift" / "releases").symlink_to(lake.home / "spark" / "releases")
    lake.run("exclude", CHANGED.name, DATES[3])
    lake.run("exclude", EXCLUDED.name, DATES[0])
    lake.run("ingest", "--from", source_directory, CHANGED.name, "--date", DATES[1])
    if s3_environment:
        store = Archive(f"s3://{BUCKET}/lake")
        store.fs.put(str(lake.home / "archive"), f"{store.root}/archive", recursive=True)
        monkeypatch.setenv("STAYLAKE_STORAGE", f"s3://{BUCKET}/lake")
    run_command("build", target="thrift")
    lake.run("build")

    thrift = open_target("thrift")
    assert_equal_databases(thrift.get_database_path(thrift.get_current_release().id), lake.database)
    assert sorted(fetch_rows(thrift, history)) == sorted(lake.query(history))
    unchanged_files = {path for path in first_files if path.startswith(UNCHANGED.name)}
    assert unchanged_files
    assert unchanged_files <= list_files_by_city(warehouse, "gold.fct_occupancy")
    properties = dict(thrift.spark.execute("show tblproperties staylake_candidate_gold.dim_city"))
    assert properties["delta.logRetentionDuration"] == "interval 5200 weeks"
    assert "fct_occupancy" in run_command("diff", target="thrift")

    # This process's Spark session was started for the local storage.
    monkeypatch.delenv("STAYLAKE_STORAGE", raising=False)
    run_command("rollback")
    assert fetch_rows(warehouse, SNAPSHOT_COUNTS) == first_counts


def test_bronze_views_read_only_the_planned_files(warehouse, tmp_path):
    def write_file(file_id, **columns):
        directory = (
            tmp_path / f"bronze/listings/city=007/snapshot_date=2026-01-01/file_id={file_id}"
        )
        directory.mkdir(parents=True)
        pq.write_table(pa.table(columns), directory / "data.parquet")
        return directory / "data.parquet"

    planned_path = write_file("1e5", id=["1"], price=["9"])
    write_file("other-columns", id=["2"])
    write_file("corrupt", id=["3"]).write_bytes(b"not Parquet")
    entry = {"kind": "listings", "city": "007", "snapshot_date": date(2026, 1, 1)}
    # As many entries as every city has after ten years.
    file_ids = ["1e5", *(f"{number:016x}" for number in range(5000))]
    manifest = pa.Table.from_pylist(
        [entry | {"file_id": id, "is_summary": True} for id in file_ids]
    )
    files = {"listings": [str(planned_path.relative_to(tmp_path))], "reviews": []}
    columns = {"listings": ["id", "price"], "reviews": ["id"]}
    plan = SourcePlan(str(tmp_path), files, columns, {"manifest": manifest})

    warehouse.open_candidate(None, plan)

    def select_rows(name):
        return warehouse.spark.execute(f"select * from staylake_candidate_bronze.{name}")

    assert select_rows("listings") == [("1", "9", "007", date(2026, 1, 1), "1e5", True)]
    assert select_rows("reviews") == []
    assert len(select_rows("manifest")) == len(file_ids)
    assert not list(tmp_path.glob("bronze/uploads/*"))


def test_an_interrupted_switch_shows_one_whole_release(warehouse, monkeypatch):
    old = publish_release(
        warehouse, "1", a="select true as retyped, 1 as dropped", b="select 1 as n"
    )
    new = publish_release(warehouse, "2", a="select 5 as retyped, 2 as added", b="select 2 as n")
    warehouse.restore(old)
    write_pointer = published_views.write_pointer

    def interrupt(*arguments):
        raise KeyboardInterrupt

    for replacement, expected_release, expected_row in [
        (interrupt, old, ("true", 1, None, 1)),
        (lambda *arguments: interrupt(write_pointer(*arguments)), new, ("5", None, 2, 2)),
    ]:
        monkeypatch.setattr(published_views, "write_pointer", replacement)
        with pytest.raises(KeyboardInterrupt):
            warehouse.restore(new)
        assert (warehouse.get_current_release(), warehouse.is_served()) == (expected_release, False)
        assert fetch_rows(warehouse, "select * from gold.a, gold.b") == [expected_row]
    warehouse.restore(new)
    assert fetch_rows(warehouse, "select * from gold.a, gold.b") == [(5, 2, 2)]


def test_a_table_and_its_files_last_as_long_as_a_release_reads_them(warehouse):
    def count_files(table):
        directory = warehouse.state_directory / "warehouse" / "staylake_candidate_gold.db" / table
        return len(list(directory.glob("*.parquet")))

    def remove_unused_objects(kept):
        for unused in warehouse.find_unused_objects(kept):
            unused.remove()

    cited = publish_release(warehouse, "1", numbers="select 1 as n", removed="select 'x' as n")
    publish_release(warehouse, "2", numbers="select 2 as n")
    current = publish_release(warehouse, "3", numbers="select 3 as n")
    assert list_relations(warehouse.spark, "gold") == {"gold.numbers"}

    remove_unused_objects([current, cited])
    assert len(list_schemas(warehouse.spark, "staylake_release_*")) == 2
    assert query_copy(warehouse, "1", "from gold.numbers, gold.removed") == [(1, "x")]

    get_record_path(warehouse.state_directory, "1").with_suffix(".delta").unlink()
    remove_unused_objects([current])
    assert count_files("numbers") == 1
    assert warehouse.find_unused_objects([current]) == []
    warehouse.open_candidate(current, NO_SOURCES)
    assert count_files("removed") == 0
    assert fetch_rows(warehouse, "select * from gold.numbers") == [(3,)]


@pytest.mark.parametrize("target", ["spark", "thrift"])
def test_candidate_copy_keeps_types_and_descriptions(warehouse, target):
    warehouse, amount = open_target(target), Decimal("1234567890123456.789")
    sql = f"select {amount} as amount, date '2026-01-31' as day, 'ü\\'' as text, 1L as n"
    release = finalize_release(warehouse, "1", types=sql, empty=f"{sql} limit 0")

    with duckdb.connect(warehouse.get_candidate_database_path(release)) as copy:
        assert copy.sql("from gold.types").fetchall() == [(amount, date(2026, 1, 31), "ü'", 1)]
        assert copy.sql("from gold.empty").types == copy.sql("from gold.types").types
        assert copy.sql("select distinct comment from duckdb_tables()").fetchall() == [
            ("A 'table' ${x}.",)
        ]
        comments = "select comment from duckdb_columns() where column_name = 'amount'"
        assert copy.sql(comments).fetchall() == [("An amount.",)] * 2
    warehouse.discard_candidate()
    assert list_schemas(warehouse.spark, "staylake_release_*|gold") == []


def test_a_dropped_connection_is_replaced_but_a_statement_is_not_retried(warehouse, monkeypatch):
    with Proxy(int(os.environ["STAYLAKE_THRIFT_PORT"])) as proxy:
        monkeypatch.setenv("STAYLAKE_THRIFT_PORT", str(proxy.port))
        thrift = open_target("thrift")
        release = finalize_release(thrift, "1", numbers="select 1 as n")
        proxy.drop_connections()
        thrift.publish(release)
        assert fetch_rows(thrift, "select * from gold.numbers") == [(1,)]
        assert b"GetOperationStatus" in proxy.received

        proxy.drop_after = b"select 'interrupted'"
        with pytest.raises(StaylakeError, match="connection was lost"):
            thrift.spark.execute("select 'interrupted'")
        assert proxy.received.count(proxy.drop_after) == 1
        assert thrift.spark.execute("select 2") == [(2,)]


@pytest.mark.skipif(not shutil.which("openssl"), reason="openssl is not on PATH")
def test_the_password_goes_only_to_a_verified_server(spark_lake, monkeypatch, tmp_path):
    certificate, key = tmp_path / "certificate.pem", tmp_path / "key.pem"
    options = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = ["openssl", *options.split(), "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)

    with Proxy(int(os.environ["STAYLAKE_THRIFT_PORT"]), context) as proxy:
        monkeypatch.setenv("STAYLAKE_THRIFT_PORT", str(proxy.port))
        monkeypatch.setenv("STAYLAKE_THRIFT_TLS", "true")
        monkeypatch.setenv("STAYLAKE_THRIFT_AUTH", "LDAP")
        monkeypatch.setenv("DBT_ENV_SECRET_THRIFT_PASSWORD", PASSWORD)
        with pytest.raises(StaylakeError, match="CERTIFICATE_VERIFY_FAILED"):
            open_target("thrift").spark.execute("select 1")

        monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
        monkeypatch.setenv("STAYLAKE_THRIFT_HOST", "localhost")
        with pytest.raises(StaylakeError, match="Hostname mismatch"):
            open_target("thrift").spark.execute("select 1")
        assert proxy.received == b""

        # Plain dbt verifies nothing, so the profile withholds the password from it.
        monkeypatch.setenv("STAYLAKE_THRIFT_HOST", "127.0.0.1")
        dbt = [sys.executable, "-m", "dbt.cli.main", "debug", "--connection", "--target", "thrift"]
        directories = ["--project-dir", REPOSITORY, "--profiles-dir", REPOSITORY]
        subprocess.run([*dbt, *directories, "--log-path", tmp_path], capture_output=True)
        assert proxy.received
        assert PASSWORD.encode() not in proxy.received

        assert open_target("thrift").spark.execute("select 1") == [(1,)]
        assert PASSWORD.encode() in proxy.received
