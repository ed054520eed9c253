"""Exports the served relations to PostgreSQL, in one transaction.

Every relation is first loaded into a temporary table and counted. The export then replaces the rows
of the live tables, not the tables, so readers never wait, and grants, indexes, row policies and
dependent views are preserved.
"""

from dataclasses import dataclass

import psycopg
import pyarrow as pa
from duckdb import DuckDBPyConnection
from psycopg.sql import SQL, Composed, Identifier
from pyarrow import csv

from staylake.core.release import Release
from staylake.serving.postgres_keys import (
    Connection,
    TableName,
    create_keys,
    drop_keys,
    join_identifiers,
    plan_key_changes,
    read_keys,
)
from staylake.serving.published import Relation, is_synthetic, list_served_relations
from staylake_ingest.errors import StaylakeError

_TYPES = {
    "BIGINT": "bigint",
    "BOOLEAN": "boolean",
    "DATE": "date",
    "DOUBLE": "double precision",
    "FLOAT": "real",
    "HUGEINT": "numeric",
    "INTEGER": "integer",
    "SMALLINT": "smallint",
    "TIMESTAMP": "timestamp without time zone",
    "TIMESTAMP WITH TIME ZONE": "timestamp with time zone",
    "TINYINT": "smallint",
    "VARCHAR": "text",
}
_BATCH_ROW_COUNT = 20_000
_CREATE_REGISTRY = """
    create table if not exists staylake.exported_tables (
        schema_name text not null,
        table_name text not null,
        relation regclass not null,
        column_names text[] not null,
        row_count bigint not null,
        release_id text not null,
        is_generated boolean not null,
        exported_at timestamptz not null default now()
    )
"""


@dataclass(frozen=True)
class _Table:
    source: Relation

    @property
    def name(self) -> TableName:
        return self.source.schema, self.source.name

    @property
    def live(self) -> Identifier:
        return Identifier(*self.name)

    @property
    def staged(self) -> Identifier:
        return Identifier("pg_temp", "_".join(self.name))

    @property
    def column_types(self) -> dict[str, str]:
        return {column.name: _get_postgres_type(column.type) for column in self.source.columns}

    @property
    def definition(self) -> Composed:
        return SQL(", ").join(
            SQL("{} {}").format(Identifier(name), SQL(data_type))
            for name, data_type in self.column_types.items()
        )


def export_postgres(
    source: DuckDBPyConnection, release: Release, url: str, include_detail: bool = False
) -> dict[str, int]:
    """Returns the row count of each exported relation."""
    tables = [_Table(relation) for relation in list_served_relations(source, include_detail)]
    column_types = {table.name: table.column_types for table in tables}
    try:
        with psycopg.connect(
            url, client_encoding="utf8", fallback_application_name="staylake", connect_timeout=20
        ) as target:
            lock = target.execute("select pg_try_advisory_xact_lock(hashtext('staylake'))")
            if lock.fetchone() != (True,):
                raise StaylakeError("another export to this database is running")
            # Changing columns or keys waits for readers, and later readers would queue behind it.
            target.execute("set local lock_timeout = '10s'")
            managed_columns = _read_registry(target, tables)
            _check_user_objects(target, tables, managed_columns)
            row_counts = {table.name: _stage_rows(source, target, table) for table in tables}
            for table in tables:
                if table.name not in managed_columns:
                    target.execute(t"create table {table.live:i} ({table.definition:q})")
                _register_table(target, table, row_counts[table.name], release)

            # PostgreSQL cannot alter a table with pending foreign key checks, so DDL comes first.
            key_changes = plan_key_changes(target, read_keys(source, column_types), column_types)
            drop_keys(target, key_changes.obsolete)
            for name in managed_columns.keys() - column_types.keys():
                _drop_table(target, name)
            for table in tables:
                if table.name in managed_columns:
                    _align_columns(target, table, managed_columns[table.name])
            for table in tables:
                _replace_rows(target, table, key_changes.get_row_key(table.name))
                _check_row_count(target, table, row_counts[table.name])
                _write_comments(target, table)
            target.execute("set constraints all immediate")
            create_keys(target, key_changes.missing)
    except psycopg.Error as error:
        raise StaylakeError(f"the export to PostgreSQL failed: {error}") from None
    return {".".join(name): row_count for name, row_count in row_counts.items()}


def _read_registry(target: Connection, tables: list[_Table]) -> dict[TableName, list[str]]:
    """Returns the columns of each table that an export created. Creates missing schemas."""
    existing = {name for (name,) in target.execute("select nspname from pg_namespace")}
    for schema in {"staylake", *(table.source.schema for table in tables)} - existing:
        target.execute(t"create schema {schema:i}")
    target.execute(_CREATE_REGISTRY)
    # A table that was renamed, or dropped and recreated, now belongs to the user.
    target.execute(
        "delete from staylake.exported_tables "
        "where relation is distinct from to_regclass(format('%I.%I', schema_name, table_name))"
    )
    rows = target.execute(
        "select schema_name, table_name, column_names from staylake.exported_tables"
    )
    return {(schema, name): column_names for schema, name, column_names in rows}


def _check_user_objects(
    target: Connection, tables: list[_Table], managed_columns: dict[TableName, list[str]]
) -> None:
    """Raises StaylakeError if the export would overwrite or cascade into a user's table."""
    for table in tables:
        [(oid,)] = target.execute("select to_regclass(%s)", [table.live.as_string()]).fetchall()
        if oid and table.name not in managed_columns:
            raise StaylakeError(
                f"{table.source.qualified_name} exists and staylake did not create it; nothing was "
                "changed. Rename it, or export to another database."
            )
    for constraint_name, table_name in target.execute(
        "select conname, conrelid::regclass from pg_constraint "
        "where confdeltype in ('c', 'n', 'd') "
        "and confrelid in (select relation from staylake.exported_tables)"
    ):
        raise StaylakeError(
            f"the foreign key {constraint_name} would make an export delete or alter rows of "
            f"{table_name}; nothing was changed. "
            "Make it ON DELETE NO ACTION DEFERRABLE INITIALLY DEFERRED."
        )


def _stage_rows(source: DuckDBPyConnection, target: Connection, table: _Table) -> int:
    """Copies the relation into a temporary table, and returns its row count."""
    target.execute(t"create table {table.staged:i} ({table.definition:q}) on commit drop")
    row_count = 0
    statement = t"copy {table.staged:i} from stdin (format csv)"
    with target.cursor() as cursor, cursor.copy(statement) as copy:
        for batch in source.sql(f"from {table.source.sql}").to_arrow_reader(_BATCH_ROW_COUNT):
            # Arrow quotes all text and leaves nulls unquoted, which is how COPY distinguishes them.
            buffer = pa.BufferOutputStream()
            csv.write_csv(batch, buffer, csv.WriteOptions(include_header=False))
            copy.write(memoryview(buffer.getvalue()))
            row_count += batch.num_rows
    return row_count


def _register_table(target: Connection, table: _Table, row_count: int, release: Release) -> None:
    _unregister_table(target, table.name)
    target.execute(
        "insert into staylake.exported_tables values (%s, %s, %s::regclass, %s, %s, %s, %s)",
        [
            *table.name,
            table.live.as_string(),
            list(table.column_types),
            row_count,
            release.id,
            is_synthetic(release),
        ],
    )


def _unregister_table(target: Connection, name: TableName) -> None:
    target.execute(
        "delete from staylake.exported_tables where schema_name = %s and table_name = %s", name
    )


def _drop_table(target: Connection, name: TableName) -> None:
    _unregister_table(target, name)
    target.execute(t"drop table {Identifier(*name):i} restrict")


def _align_columns(target: Connection, table: _Table, managed_columns: list[str]) -> None:
    live_types: dict[str, str] = dict(
        target.execute(
            "select attname, format_type(atttypid, atttypmod) from pg_attribute "
            "where attrelid = %s::regclass and attnum > 0 and not attisdropped",
            [table.live.as_string()],
        ).fetchall()
    )
    if user_columns := sorted(live_types.keys() - set(managed_columns)):
        raise StaylakeError(
            f"{table.source.qualified_name} has a column that staylake did not create, "
            f"{user_columns[0]}, whose values an export would lose; nothing was changed. "
            "Move it to a separate table."
        )
    for name in live_types.keys() - table.column_types.keys():
        target.execute(t"alter table {table.live:i} drop column {name:i} restrict")
    for name, data_type in table.column_types.items():
        if name not in live_types:
            target.execute(t"alter table {table.live:i} add column {name:i} {SQL(data_type):q}")
        elif live_types[name] != data_type:
            target.execute(
                t"alter table {table.live:i} alter {name:i} type {SQL(data_type):q} using null"
            )


def _replace_rows(target: Connection, table: _Table, row_key: tuple[str, ...] | None) -> None:
    """Given a `row_key`, leaves unchanged rows in place, which spares their foreign key checks."""
    columns, is_same_key = table.column_types, t"false"
    if row_key:
        live_key, staged_key = (join_identifiers(row_key, alias) for alias in ("live", "staged"))
        is_same_key = t"({live_key:q}) = ({staged_key:q})"
        target.execute(t"analyze {table.staged:i} ({join_identifiers(row_key):q})")
    live_row, staged_row = (join_identifiers(columns, alias) for alias in ("live", "staged"))
    target.execute(t"""
        delete from {table.live:i} as live where not exists (
            select from {table.staged:i} as staged
            where {is_same_key:q} and ({live_row:q}) is not distinct from ({staged_row:q})
        )
    """)
    target.execute(t"""
        insert into {table.live:i} ({join_identifiers(columns):q})
        select * from {table.staged:i} as staged
        where not exists (select from {table.live:i} as live where {is_same_key:q})
    """)


def _check_row_count(target: Connection, table: _Table, expected: int) -> None:
    [(actual,)] = target.execute(t"select count(*) from {table.live:i}").fetchall()
    if actual != expected:
        raise StaylakeError(
            f"{table.source.qualified_name} has {actual:,} rows, expected {expected:,}; "
            "nothing was changed"
        )


def _write_comments(target: Connection, table: _Table) -> None:
    statements = [t"comment on table {table.live:i} is {table.source.comment:l}"] + [
        t"comment on column {table.live:i}.{column.name:i} is {column.comment:l}"
        for column in table.source.columns
    ]
    target.execute(SQL("; ").join(statements))


def _get_postgres_type(duckdb_type: str) -> str:
    if duckdb_type.startswith("DECIMAL(") and duckdb_type.endswith(")"):
        return duckdb_type.replace("DECIMAL", "numeric")
    if duckdb_type not in _TYPES:
        raise StaylakeError(f"a column of type {duckdb_type} cannot be exported to PostgreSQL")
    return _TYPES[duckdb_type]
