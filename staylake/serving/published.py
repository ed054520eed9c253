"""Reads a release from its own file, which BI clients neither lock nor modify."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

import duckdb

from staylake.core.duckdb_config import create_duckdb_config
from staylake.core.paths import Home
from staylake.core.quoting import quote_identifier, quote_literal
from staylake.core.release import Release
from staylake.core.release_state import load_stored_release
from staylake.engines import open_warehouse
from staylake_ingest.errors import StaylakeError

_SERVED_SCHEMAS = ["gold", "metrics"]

type KeyType = Literal["primary", "unique", "foreign"]


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    comment: str | None


@dataclass(frozen=True)
class Relation:
    schema: str
    name: str
    comment: str | None
    columns: list[Column]

    @property
    def qualified_name(self) -> str:
        return f"{self.schema}.{self.name}"

    @property
    def sql(self) -> str:
        return f"{quote_identifier(self.schema)}.{quote_identifier(self.name)}"


@dataclass(frozen=True)
class DeclaredKey:
    """A row of audit.relation_keys, which a build derives from the project's dbt tests."""

    schema: str
    relation: str
    type: KeyType
    columns: list[str]
    referenced_relation: str
    referenced_column: str
    """With `referenced_relation` (schema.name), empty unless `type` is `foreign`."""


def find_release(home: Home, target: str = "duckdb", release_id: str | None = None) -> Release:
    """Returns the release `release_id` of `target`, or the current one. Starts no engine."""
    warehouse = open_warehouse(home, target)
    directory = warehouse.state_directory
    if release_id is None:
        if release := warehouse.get_current_release():
            return release
        hint = (
            "`staylake run`, or `staylake demo` for synthetic data"
            if target == "duckdb"
            else f"`staylake build --target {target}`"
        )
        raise StaylakeError(f"nothing is published in {directory} yet. Try {hint}.")
    return load_stored_release(directory, release_id)


@contextmanager
def open_release(
    home: Home, target: str = "duckdb", release_id: str | None = None
) -> Iterator[tuple[Release, duckdb.DuckDBPyConnection]]:
    """Yields the result of `find_release` and a read-only connection to that release."""
    release = find_release(home, target, release_id)
    with connect(home, release, target) as connection:
        yield release, connection


@contextmanager
def connect(
    home: Home, release: Release | None, target: str = "duckdb"
) -> Iterator[duckdb.DuckDBPyConnection]:
    """Attaches `release` read-only as `staylake`. If `release` is None, the database is empty."""
    with open_empty_database() as connection:
        if release:
            path = open_warehouse(home, target).get_database_path(release.id)
            attach_database(connection, path, "staylake")
            connection.execute("use staylake")
        yield connection


@contextmanager
def open_empty_database() -> Iterator[duckdb.DuckDBPyConnection]:
    """Yields an in-memory database that spills to disk above STAYLAKE_MEMORY_LIMIT."""
    with TemporaryDirectory(prefix="staylake-") as spill_directory:
        try:
            with duckdb.connect(config=create_duckdb_config(Path(spill_directory))) as connection:
                # DuckDB writes the progress bar to stdout, where it would corrupt the rows.
                connection.execute("set enable_progress_bar = false")
                yield connection
        except duckdb.InterruptException:
            raise KeyboardInterrupt from None
        except duckdb.Error as error:
            raise StaylakeError(str(error)) from error
        except RuntimeError as error:
            # DuckDB raises this on SIGINT during a query.
            if str(error) == "Query interrupted":
                raise KeyboardInterrupt from None
            raise


def attach_database(connection: duckdb.DuckDBPyConnection, path: Path, alias: str) -> None:
    connection.execute(f"attach {quote_literal(str(path))} as {alias} (read_only)")


def list_served_relations(
    connection: duckdb.DuckDBPyConnection,
    include_detail: bool = False,
    database: str = "staylake",
) -> list[Relation]:
    schemas = [*_SERVED_SCHEMAS, "detail"] if include_detail else _SERVED_SCHEMAS
    rows = connection.sql(f"""
        select schema_name, table_name, any_value(relations.comment),
            list((column_name, data_type, columns.comment) order by column_index)
        from (
            select database_name, schema_name, table_name, comment from duckdb_tables()
            union all select database_name, schema_name, view_name, comment from duckdb_views()
        ) as relations
        join duckdb_columns() as columns using (database_name, schema_name, table_name)
        where database_name = {quote_literal(database)} and schema_name in {schemas}
        group by all order by 1, 2
    """).fetchall()
    return [
        Relation(schema, name, comment, [Column(*column) for column in columns])
        for schema, name, comment, columns in rows
    ]


def list_declared_keys(
    connection: duckdb.DuckDBPyConnection, database: str = "staylake"
) -> list[DeclaredKey]:
    """Returns primary keys, then unique, then foreign. A release written by 0.1.0 declares none."""
    if not connection.sql(f"""
        from duckdb_tables()
        where (database_name, schema_name, table_name) = ('{database}', 'audit', 'relation_keys')
    """).fetchall():
        return []
    rows = connection.sql(f"""
        select schema_name, relation_name, key_type,
            [trim(name) for name in split(column_names, ',')],
            coalesce(referenced_relation, ''), coalesce(referenced_column, '')
        from {database}.audit.relation_keys
        order by list_position(['primary', 'unique', 'foreign'], key_type), 1, 2, 4, 5, 6
    """).fetchall()
    return [DeclaredKey(*row) for row in rows]


def is_synthetic(release: Release) -> bool:
    return any(file.is_generated for file in release.files)


def warn_if_synthetic(release: Release | None) -> None:
    if release and is_synthetic(release):
        print("Note: this lake holds synthetic sample data.", file=sys.stderr)
