import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from types import SimpleNamespace

import duckdb
import pytest

from lakes import InProcessLake
from releases import publish
from staylake_ingest.errors import StaylakeError

psycopg = pytest.importorskip("psycopg", reason="the postgres extra is not installed")
postgres = pytest.importorskip("staylake.serving.postgres")

SELECT_RELEASE_NUMBERS = "select (select max(n) from gold.a), max(n), count(*) from metrics.b"
DEFERRED = "DEFERRABLE INITIALLY DEFERRED"
SELECT_KEYS = """
    select conrelid::regclass::text, pg_get_constraintdef(oid) from pg_constraint
    where connamespace = 'gold'::regnamespace and contype != 'n' order by 1, 2
"""
PARENT_KEY = ("gold", "parent", "primary", "id", None, None)
CHILD_KEY = ("gold", "child", "primary", "n", None, None)
FOREIGN_KEY = ("gold", "child", "foreign", "parent_id", "gold.parent", "id")


class Database:
    def __init__(self, port, password):
        self.password, self.url = password, f"postgresql://owner@127.0.0.1:{port}/postgres"
        self.execute(
            "drop schema if exists gold, metrics, detail, staylake, public cascade;"
            "create schema public"
        )

    def connect(self):
        return psycopg.connect(self.url, password=self.password, autocommit=True)

    def execute(self, statement):
        with self.connect() as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def export(self, lake, **options):
        authenticated_lake = InProcessLake(lake.home)
        authenticated_lake.env["PGPASSWORD"] = self.password
        output = authenticated_lake.run("export", self.url, **options)
        assert self.password not in output
        return output

    def export_sql(self, sql, keys=(), **options):
        """Exports the relations that `sql` creates, with `keys` as audit.relation_keys."""
        with duckdb.connect() as source:
            source.execute(
                "attach ':memory:' as staylake; use staylake; create schema gold;"
                "create schema audit; create table audit.relation_keys (schema_name text, "
                "relation_name text, key_type text, column_names text, referenced_relation text, "
                f"referenced_column text); {sql}"
            )
            for key in keys:
                source.execute("insert into audit.relation_keys values (?, ?, ?, ?, ?, ?)", key)
            release = SimpleNamespace(id="1", files=[])
            url = f"{self.url}?password={self.password}"
            return postgres.export_postgres(source, release, url, **options)


@pytest.fixture
def database(postgres_server):
    return Database(*postgres_server)


@pytest.fixture
def populated_database(database, lake):
    """Holds release 1, while the lake has published release 2."""
    publish_number(lake, 1)
    database.export(lake)
    publish_number(lake, 2)
    return database


def publish_number(lake, number, text="'x'"):
    publish(
        lake,
        f"create table gold.a as select {number} as n;"
        f"create view metrics.b as select n, {text} as text from gold.a, range(30000)",
    )


def test_copies_every_row_type_key_and_comment_and_answers_comparables(database, demo_lake):
    database.export(demo_lake)
    keys = database.execute(SELECT_KEYS)
    assert ("gold.dim_date", "PRIMARY KEY (date_day)") in keys
    assert (
        "gold.fct_calendar",
        f"FOREIGN KEY (snapshot_key) REFERENCES gold.dim_snapshot(snapshot_key) {DEFERRED}",
    ) in keys
    for relation, rows in demo_lake.read_contents().items():
        copied = database.execute(f"select * from {relation}")
        assert sorted(map(repr, copied)) == sorted(map(repr, rows)), relation
    columns = database.execute(
        "select table_schema, table_name, column_name, data_type, "
        "col_description((table_schema || '.' || table_name)::regclass, ordinal_position) "
        "from information_schema.columns where table_schema in ('gold', 'metrics')"
    )
    assert ("gold", "dim_listing", "listing_id", "bigint") in [column[:4] for column in columns]
    assert all(comment for *_, comment in columns)
    [(comment,)] = database.execute("select obj_description('metrics.city_snapshots'::regclass)")
    assert "Grain:" in comment
    assert database.execute("select bool_and(is_generated) from staylake.exported_tables") == [
        (True,)
    ]

    arguments = ["fabelberg", "--near", "46.7,9.6", "--bedrooms", 2, "--sql"]
    sql = InProcessLake(demo_lake.home).run("comparables", *arguments)
    [actual], [expected] = database.execute(sql), demo_lake.query(sql)
    assert actual[:6] == expected[:6]
    assert actual[6:] == pytest.approx(expected[6:])
    assert actual[6] == 20


def test_special_values_and_names_arrive_unchanged(database, lake):
    publish(
        lake,
        """
        create table gold."o'd""d%" as select 9223372036854775807 as "i%s", 0.1e0 + 0.2e0 as sum,
            date '9999-12-31' as day, 1.50 as exact,
            unnest(['', null, '\\.', '\\N', 'é,"\r\n\\.\n']) as text;
        comment on column gold."o'd""d%".text is 'it''s 5% {odd}'
        """,
    )
    database.export(lake)
    database.export(lake)
    select = '''select * from gold."o'd""d%"'''
    assert database.execute(select) == lake.query(select)


def test_a_reader_sees_one_release_or_the_other_throughout(populated_database, lake):
    stop, observed_rows = threading.Event(), set()

    def poll_releases(connection):
        while not stop.wait(0.005):
            observed_rows.add(connection.execute(SELECT_RELEASE_NUMBERS).fetchone())

    with (
        populated_database.connect() as reader,
        populated_database.connect() as long_reader,
        ThreadPoolExecutor() as pool,
    ):
        long_reader.execute("begin isolation level repeatable read")
        assert long_reader.execute(SELECT_RELEASE_NUMBERS).fetchone() == (1, 1, 30000)
        read_future = pool.submit(poll_releases, reader)
        try:
            populated_database.export(lake)
        finally:
            stop.set()
        read_future.result()
        observed_rows.add(reader.execute(SELECT_RELEASE_NUMBERS).fetchone())
        assert long_reader.execute(SELECT_RELEASE_NUMBERS).fetchone() == (1, 1, 30000)
    assert observed_rows == {(1, 1, 30000), (2, 2, 30000)}


def test_a_failure_during_the_export_changes_nothing(populated_database, lake):
    publish_number(lake, 3, text="if(range = 25000, chr(0), 'x')")
    assert "0x00" in populated_database.export(lake, succeeds=False)
    assert populated_database.execute(SELECT_RELEASE_NUMBERS) == [(1, 1, 30000)]
    publish_number(lake, 3)
    populated_database.execute("alter table metrics.b add constraint swap_check check (n < 3)")
    assert "swap_check" in populated_database.export(lake, succeeds=False)
    assert populated_database.execute(SELECT_RELEASE_NUMBERS) == [(1, 1, 30000)]


def test_a_kill_in_the_swap_changes_nothing_and_one_export_runs_at_a_time(populated_database, lake):
    environment = lake.env | {"PGPASSWORD": populated_database.password}
    with populated_database.connect() as blocker:
        blocker.execute("begin; lock table metrics.b in share mode")
        with subprocess.Popen(
            lake.build_command("export", populated_database.url), env=environment
        ) as export:
            while not populated_database.execute(
                "select 1 from pg_locks where not granted limit 1"
            ):
                assert export.poll() is None
                time.sleep(0.05)
            assert "another export" in populated_database.export(lake, succeeds=False)
            export.kill()
    populated_database.execute("select pg_advisory_xact_lock(hashtext('staylake'))")
    assert populated_database.execute(SELECT_RELEASE_NUMBERS) == [(1, 1, 30000)]
    populated_database.export(lake)
    assert populated_database.execute(SELECT_RELEASE_NUMBERS) == [(2, 2, 30000)]


def test_keeps_grants_and_user_objects_as_columns_change(populated_database, lake):
    populated_database.execute(
        "create role analyst; grant select on gold.a to analyst; create index mine on gold.a (n);"
        "create view gold.my_view as select n from gold.a; create table gold.my_table as select 7"
    )
    publish(lake, "create table gold.a as select 2 as n, 1 as retyped, 1 as dropped")
    populated_database.export(lake)
    publish(lake, "create table gold.a as select 3 as n, 'x' as retyped")
    populated_database.export(lake)
    assert populated_database.execute("select * from gold.a, gold.my_view, gold.my_table") == [
        (3, "x", 3, 7)
    ]
    assert populated_database.execute(
        "select has_table_privilege('analyst', 'gold.a', 'select'), "
        "to_regclass('gold.mine'), to_regclass('metrics.b')"
    ) == [(True, "gold.mine", None)]
    publish(lake, "create table gold.other as select 1")
    assert "gold.my_view" in populated_database.export(lake, succeeds=False)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ("drop table gold.a; create table gold.a as select 1 as n", "gold.a exists"),
        ("alter table gold.a add column note text", "note"),
        (
            "alter table gold.a add unique (n);"
            "create table notes (n int references gold.a (n) on delete cascade)",
            "rows of notes",
        ),
    ],
)
def test_refuses_to_lose_user_data(populated_database, lake, change, reason):
    populated_database.execute(change)
    assert reason in populated_database.export(lake, succeeds=False)
    assert populated_database.execute(SELECT_RELEASE_NUMBERS) == [(1, 1, 30000)]


def test_passwords_are_never_printed(database, lake):
    publish_number(lake, 1)
    for url in (database.url.replace("@", ":hun/ter2@"), f"{database.url}?password=hun/ter2"):
        output = lake.run("export", url, succeeds=False)
        assert "PGPASSWORD" in output
        assert "hun" not in output
    database.password = "a-wrong-one"
    assert "authentication failed" in database.export(lake, succeeds=False)


def create_star(parents="(1, 'a'), (2, 'b')", children="(1, 1), (2, 2)"):
    return (
        f"create table gold.parent as from (values {parents}) as rows (id, label);"
        f"create table gold.child as from (values {children}) as rows (n, parent_id);"
    )


def test_declares_keys_and_indexes_on_tables_that_an_older_export_created(database):
    database.export_sql(create_star())
    assert database.execute(SELECT_KEYS) == []
    ignored_keys = [
        ("gold", "child", "foreign", "n", "seeds.not_exported", "n"),
        ("gold", "child", "unique", "n + 1", None, None),
        ("staging", "not_exported", "primary", "n", None, None),
    ]
    # The referenced column has no declared key, so it gets a unique constraint.
    database.export_sql(create_star(), [CHILD_KEY, FOREIGN_KEY, *ignored_keys])
    assert database.execute(SELECT_KEYS) == [
        ("gold.child", f"FOREIGN KEY (parent_id) REFERENCES gold.parent(id) {DEFERRED}"),
        ("gold.child", "PRIMARY KEY (n)"),
        ("gold.parent", "UNIQUE (id)"),
    ]
    assert database.execute(
        "select substring(indexdef from 'btree (.*)') from pg_indexes "
        "where tablename = 'child' order by 1"
    ) == [("(n)",), ("(parent_id)",)]


def test_unchanged_keys_do_not_wait_for_a_reader(database):
    keys = [PARENT_KEY, CHILD_KEY, FOREIGN_KEY]
    database.export_sql(create_star(), keys)
    select = "select n, label from gold.child join gold.parent on id = parent_id order by n"
    with database.connect() as reader:
        reader.execute("begin isolation level repeatable read")
        assert reader.execute(select).fetchall() == [(1, "a"), (2, "b")]
        database.export_sql(create_star("(1, 'changed'), (3, 'c')", "(1, 1), (2, 3)"), keys)
        assert reader.execute(select).fetchall() == [(1, "a"), (2, "b")]
    assert database.execute(select) == [(1, "changed"), (2, "c")]


@pytest.mark.parametrize(
    ("children", "message"),
    [("(1, 1), (2, 9)", "foreign key"), ("(1, 1), (1, 2)", "has 1 rows, expected 2")],
)
def test_a_key_violation_changes_nothing(database, children, message):
    keys = [PARENT_KEY, CHILD_KEY, FOREIGN_KEY]
    database.export_sql(create_star(), keys)
    with pytest.raises(StaylakeError, match=message):
        database.export_sql(create_star(children=children), keys)
    assert database.execute("select * from gold.child order by n") == [(1, 1), (2, 2)]


def test_keeps_a_primary_key_that_a_user_declared_and_survives_a_renamed_table(database):
    database.export_sql(create_star(), [CHILD_KEY])
    database.execute(
        "alter table gold.parent add primary key (label); alter table gold.child rename to backup"
    )
    database.export_sql(create_star(), [PARENT_KEY, CHILD_KEY])
    assert database.execute(SELECT_KEYS) == [
        ("gold.backup", "PRIMARY KEY (n)"),
        ("gold.child", "PRIMARY KEY (n)"),
        ("gold.parent", "PRIMARY KEY (label)"),
        ("gold.parent", "UNIQUE (id)"),
    ]


def test_any_sequence_of_rows_types_and_keys_ends_as_the_last_release(database):
    random = Random(7)
    data_type, key_type, has_parent, has_foreign_key = "int", "primary", True, True
    for _ in range(30):
        if random.random() < 0.5:
            data_type = random.choice(["int", "text"])
            key_type = random.choice(["primary", "unique"])
            has_parent, has_foreign_key = random.random() < 0.8, random.random() < 0.8
        ids = random.sample(range(6), 4)
        rows = [(n, random.choice([None, *ids])) for n in random.sample(range(6), 4)]
        if key_type == "unique":
            rows += [(None, ids[0])] * 2
        values = repr(rows).strip("[]").replace("None", "null")
        sql = (
            f"create table gold.child as select n, parent_id::{data_type} as parent_id "
            f"from (values {values}) as rows (n, parent_id);"
        )
        if has_parent:
            sql += (
                f"create table gold.parent as select unnest({ids})::{data_type} as id, "
                f"{random.randrange(2)} as label"
            )
        keys = [PARENT_KEY, ("gold", "child", key_type, "n", None, None)]
        database.export_sql(sql, keys + [FOREIGN_KEY] * has_foreign_key)
        actual = database.execute("select n, parent_id::int from gold.child")
        assert sorted(actual, key=repr) == sorted(rows, key=repr)
        assert len(database.execute(SELECT_KEYS)) == 1 + has_parent * (1 + has_foreign_key)


def test_the_detail_schema_is_exported_only_on_request(database):
    sql = create_star() + "create schema detail; create view detail.nights as from range(3)"
    assert "detail.nights" not in database.export_sql(sql)
    database.export_sql(sql, include_detail=True)
    assert database.execute("select count(*) from detail.nights") == [(3,)]
