"""Declares a release's keys in PostgreSQL, as constraints and indexes.

An object's name holds a hash of its definition, so that an export finds the unchanged ones by name
and keeps them: dropping a constraint would block readers.
"""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

import psycopg
from duckdb import DuckDBPyConnection
from psycopg.sql import SQL, Composed, Identifier

from staylake.serving.published import KeyType, list_declared_keys

type Connection = psycopg.Connection[psycopg.rows.TupleRow]
type TableName = tuple[str, str]
type ColumnTypes = dict[TableName, dict[str, str]]
type Kind = KeyType | Literal["index"]

# An object depends only on objects of an earlier kind.
_CREATION_ORDER: tuple[Kind, ...] = ("primary", "unique", "foreign", "index")
_NAME_PATTERN = "^staylake_(primary|unique|foreign|index)_.*_[0-9a-f]{10}$"
# PostgreSQL truncates an identifier to 63 bytes.
_MAX_LABEL_BYTES = 32


@dataclass(frozen=True)
class Key:
    table: TableName
    kind: Kind
    columns: tuple[str, ...]
    referenced: Key | None = None


@dataclass(frozen=True)
class KeyChanges:
    obsolete: dict[str, Key]
    missing: dict[str, Key]
    retained: dict[str, Key]

    def get_row_key(self, table: TableName) -> tuple[str, ...] | None:
        """Returns columns that are unique in both the live rows and the new rows of `table`."""
        keys = (key for key in self.retained.values() if key.kind in ("primary", "unique"))
        return next((key.columns for key in keys if key.table == table), None)


def read_keys(source: DuckDBPyConnection, tables: ColumnTypes) -> list[Key]:
    """Returns the keys on `tables`, with the indexes and unique keys that foreign keys need."""
    unique_keys: dict[tuple[TableName, tuple[str, ...]], Key] = {}
    foreign_keys: list[Key] = []
    for declared in list_declared_keys(source):
        table, columns = (declared.schema, declared.relation), tuple(declared.columns)
        # A dbt test can name an expression, or a relation that is not exported.
        if not tables.get(table, {}).keys() >= set(columns):
            continue
        parent_schema, _, parent_name = declared.referenced_relation.partition(".")
        parent = (parent_schema, parent_name)
        if declared.type != "foreign":
            unique_keys.setdefault((table, columns), Key(table, declared.type, columns))
        elif declared.referenced_column in tables.get(parent, {}):
            parent_key = Key(parent, "unique", (declared.referenced_column,))
            parent_key = unique_keys.setdefault((parent, parent_key.columns), parent_key)
            foreign_keys.append(Key(table, "foreign", columns, parent_key))
    indexed = {(table, columns[:1]) for table, columns in unique_keys}
    indexes = [
        Key(key.table, "index", key.columns)
        for key in foreign_keys
        if (key.table, key.columns) not in indexed
    ]
    return [*unique_keys.values(), *foreign_keys, *indexes]


def plan_key_changes(target: Connection, keys: list[Key], column_types: ColumnTypes) -> KeyChanges:
    """Compares `keys` with the objects that earlier exports put on the registered tables."""
    live_objects = target.execute(
        """
        select schema_name, table_name, name, name ~ %s, split_part(name, '_', 2), contype = 'p',
            array(select attname::text from pg_attribute
                where attrelid = relation and attnum = any(conkey))
        from staylake.exported_tables
        join (
            select conrelid as relation, conname as name, contype, conkey from pg_constraint
            union all
            select indrelid, relname, null, null from pg_index
            join pg_class on oid = indexrelid where not indisunique
        ) as objects using (relation)
        """,
        [_NAME_PATTERN],
    ).fetchall()
    live: dict[str, Key] = {}
    has_user_primary_key: set[TableName] = set()
    for schema, table_name, name, is_managed, kind, is_primary, columns in live_objects:
        if is_managed:
            live[name] = Key((schema, table_name), kind, tuple(columns))
        elif is_primary:
            has_user_primary_key.add((schema, table_name))
    table_oids = {
        (schema, name): oid
        for schema, name, oid in target.execute(
            "select schema_name, table_name, relation::oid from staylake.exported_tables"
        )
    }

    def get_kind(key: Key) -> Kind:
        is_second_primary_key = key.kind == "primary" and key.table in has_user_primary_key
        return "unique" if is_second_primary_key else key.kind

    def build_name(key: Key) -> str:
        types = [column_types[key.table][column] for column in key.columns]
        parent = key.referenced and build_name(key.referenced)
        # The oid keeps the name free when a user renames a table, whose indexes keep their names.
        definition = repr((table_oids[key.table], key.columns, types, parent))
        label = "_".join(key.columns).encode()[:_MAX_LABEL_BYTES].decode(errors="ignore")
        digest = hashlib.sha256(definition.encode()).hexdigest()[:10]
        return f"staylake_{get_kind(key)}_{label}_{digest}"

    expected = {
        build_name(key): Key(key.table, get_kind(key), key.columns, key.referenced) for key in keys
    }
    return KeyChanges(
        obsolete={name: key for name, key in live.items() if name not in expected},
        missing={name: key for name, key in expected.items() if name not in live},
        retained={name: key for name, key in expected.items() if name in live},
    )


def drop_keys(target: Connection, keys: dict[str, Key]) -> None:
    for name, key in reversed(_sort_by_dependency(keys)):
        table = Identifier(*key.table)
        if key.kind == "index":
            target.execute(t"drop index {key.table[0]:i}.{name:i}")
            continue
        target.execute(t"alter table {table:i} drop constraint {name:i} restrict")
        if key.kind == "primary":
            # The `not null` that a primary key implies outlives it.
            for column in key.columns:
                target.execute(t"alter table {table:i} alter {column:i} drop not null")


def create_keys(target: Connection, keys: dict[str, Key]) -> None:
    for name, key in _sort_by_dependency(keys):
        table, columns = Identifier(*key.table), join_identifiers(key.columns)
        add_constraint = t"alter table {table:i} add constraint {name:i}"
        if key.kind == "index":
            target.execute(t"create index {name:i} on {table:i} ({columns:q})")
        elif parent := key.referenced:
            # Deferred, because an export deletes a changed row before it inserts the new one.
            target.execute(t"""
                {add_constraint:q} foreign key ({columns:q})
                references {Identifier(*parent.table):i} ({join_identifiers(parent.columns):q})
                deferrable initially deferred
            """)
        elif key.kind == "primary":
            target.execute(t"{add_constraint:q} primary key ({columns:q})")
        else:
            target.execute(t"{add_constraint:q} unique ({columns:q})")


def join_identifiers(names: Collection[str], *qualifier: str) -> Composed:
    return SQL(", ").join(Identifier(*qualifier, name) for name in names)


def _sort_by_dependency(keys: dict[str, Key]) -> list[tuple[str, Key]]:
    return sorted(keys.items(), key=lambda item: _CREATION_ORDER.index(item[1].kind))
