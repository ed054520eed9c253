"""Compares one relation in two attached databases, `old` and `new`. DuckDB does all row work.

A checksum of each partition (a city, or a city and snapshot date) finds what differs in one
streaming scan. Only partitions that differ are joined, and the join can spill to disk.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from staylake.core.quoting import quote_identifier, quote_literal
from staylake.serving.published import Relation

_DATABASES = ("old", "new")
_FLOAT_TYPES = ("FLOAT", "DOUBLE")
_NUMERIC_TYPE = re.compile(r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER|FLOAT|DOUBLE|DECIMAL\(.*\)")
# The order of a parallel sum changes its last bits.
_RELATIVE_TOLERANCE = 1e-9
_ABSOLUTE_TOLERANCE = 1e-12
_MAX_INFERRED_KEY_LENGTH = 6


class Partition(NamedTuple):
    """A field is empty if the relation has no such column, or the value is null."""

    city: str = ""
    snapshot_date: str = ""


@dataclass(frozen=True)
class ColumnChange:
    """`key`, `old_value` and `new_value` are from the row with the largest change."""

    name: str
    row_count: int
    mean_change: float | None
    key: tuple[Any, ...]
    old_value: Any
    new_value: Any


@dataclass
class RowChanges:
    relation: str
    added_count: int = 0
    removed_count: int = 0
    changed_count: int = 0
    partitions: set[Partition] = field(default_factory=set)
    columns: list[ColumnChange] = field(default_factory=list)


class RelationComparison:
    def __init__(
        self,
        connection: DuckDBPyConnection,
        relations: tuple[Relation | None, Relation],
        declared_keys: list[list[str]],
        ignored_columns: set[str],
    ) -> None:
        """`relations` is the old relation, if any, and the new one."""
        self._connection, (old_relation, self._relation) = connection, relations
        self._declared_keys = declared_keys
        old_types = {each.name: each.type for each in (old_relation or self._relation).columns}
        self._types = {
            column.name: (old_types[column.name], column.type)
            for column in self._relation.columns
            if column.name in old_types and column.name not in ignored_columns
        }
        self._partition_columns = (
            [name for name in Partition._fields if name in self._types]
            if "city" in self._types
            else []
        )
        self.old_checksums = self._compute_checksums("old") if old_relation else {}
        self.new_checksums = self._compute_checksums("new")

    def count_changes(self, is_selected: Callable[[Partition], bool]) -> RowChanges:
        """Returns the changes in the partitions for which `is_selected` is true."""
        old, new = self.old_checksums, self.new_checksums
        changes = RowChanges(self._relation.qualified_name)
        modified = []
        for partition in filter(is_selected, old.keys() | new.keys()):
            if partition not in old:
                changes.added_count += new[partition][0]
                changes.partitions.add(partition)
            elif partition not in new:
                changes.removed_count += old[partition][0]
                changes.partitions.add(partition)
            elif old[partition] != new[partition]:
                modified.append(partition)
        if modified:
            self._add_row_changes(changes, modified)
        return changes

    def _compute_checksums(self, database: str) -> dict[Partition, tuple[int, int]]:
        """Maps each partition to its row count and the sum of its row hashes."""
        rows = self._connection.sql(f"""
            select count(*), sum({_get_hash_sql(list(self._types))})
                {"".join(f", {name}" for name in self._partition_columns)}
            from {database}.{self._relation.sql} group by all
        """).fetchall()
        return {
            Partition(*("" if value is None else str(value) for value in values)): (count, total)
            for count, total, *values in rows
            if count
        }

    def _add_row_changes(self, changes: RowChanges, partitions: list[Partition]) -> None:
        sources = [self._select_rows(database, partitions) for database in _DATABASES]
        key = self._find_key(sources)
        if key:
            compared, join_columns = [name for name in self._types if name not in key], key
        else:
            # Without a key, a changed row counts as one removed and one added.
            compared, join_columns = [], ["__hash", "__occurrence"]
            row_hash = _get_hash_sql(list(self._types))
            sources = [
                f"(select __partition, {row_hash} as __hash, "
                f"row_number() over (partition by {row_hash}) as __occurrence from {source})"
                for source in sources
            ]
        join_condition = " and ".join(
            "{} is not distinct from {}".format(*self._get_operands(name)) for name in join_columns
        )
        cells = {
            f"cell_{index}": self._get_changed_cell_sql(name, key)
            for index, name in enumerate(compared)
        }
        statistics = [f", (count({cell}), avg({cell}.change), max({cell}))" for cell in cells]
        [(added_count, removed_count, total_count, indexes, *columns)] = self._connection.sql(f"""
            select count(*) - count(old_partition), count(*) - count(new_partition), count(*),
                list(distinct coalesce(new_partition, old_partition)) {"".join(statistics)}
            from (
                select o.__partition as old_partition, n.__partition as new_partition
                    {"".join(f", {sql} as {cell}" for cell, sql in cells.items())}
                from {sources[0]} as o full join {sources[1]} as n on {join_condition}
                -- Keeps the optimizer from repeating each cell's expression in the filter.
                offset 0
            )
            where old_partition is null or new_partition is null
                {"".join(f" or {cell} is not null" for cell in cells)}
        """).fetchall()
        changes.added_count += added_count
        changes.removed_count += removed_count
        changes.changed_count = total_count - added_count - removed_count
        changes.partitions.update(partitions[index] for index in indexes or [])
        for name, (row_count, mean_change, largest) in zip(compared, columns, strict=True):
            if row_count:
                example = largest["key"], largest["old_value"], largest["new_value"]
                changes.columns.append(ColumnChange(name, row_count, mean_change, *example))

    def _select_rows(self, database: str, partitions: list[Partition]) -> str:
        """Returns a subquery of the rows in `partitions`; `__partition` is the list index."""
        values = ", ".join(
            f"({index}, {quote_literal(city)}, {quote_literal(date)})"
            for index, (city, date) in enumerate(partitions)
        )
        conditions = ["true"]
        for name in self._partition_columns:
            column_type = self._types[name][_DATABASES.index(database)]
            value = f"nullif(__{name}, '')::{column_type}"
            conditions.append(f"relation.{name} is not distinct from {value}")
        if "" not in (cities := {partition.city for partition in partitions}):
            # Redundant, but DuckDB can push this filter into a view or a scan.
            conditions.append(f"relation.city in ({', '.join(map(quote_literal, cities))})")
        return f"""(
            select relation.*, __partition
            from {database}.{self._relation.sql} as relation,
                (values {values}) as partitions(__partition, __city, __snapshot_date)
            where {" and ".join(conditions)}
        )"""

    def _find_key(self, sources: list[str]) -> list[str]:
        """Returns columns that are unique in both `sources`, or [] if none are found.

        A key that both releases declare has passed both audits. Otherwise the candidates are the
        key that one declares, then the leading columns, where models conventionally put their key.
        """
        candidates = [key for key in self._declared_keys if self._types.keys() >= set(key)]
        if len(candidates) == len(_DATABASES) and candidates[0] == candidates[1]:
            return list(dict.fromkeys([*self._partition_columns, *candidates[0]]))
        names = [name for name, types in self._types.items() if types[1] not in _FLOAT_TYPES]
        names = [name for name in names if name not in self._partition_columns]
        max_length = min(len(names), _MAX_INFERRED_KEY_LENGTH)
        candidates += [names[:length] for length in range(max_length + 1)]
        keys = [list(dict.fromkeys([*self._partition_columns, *each])) for each in candidates]
        tests = ", ".join(f"count(distinct {_get_hash_sql(key)}) = count(*)" for key in keys)
        results = [self._connection.sql(f"select {tests} from {s}").fetchall()[0] for s in sources]
        unique_keys = (
            key for key, *is_unique in zip(keys, *results, strict=True) if key and all(is_unique)
        )
        return next(unique_keys, [])

    def _is_numeric(self, name: str) -> bool:
        return all(map(_NUMERIC_TYPE.fullmatch, self._types[name]))

    def _get_operands(self, name: str) -> tuple[str, str]:
        is_comparable = len(set(self._types.get(name, ()))) <= 1 or self._is_numeric(name)
        cast = "" if is_comparable else "::varchar"
        return f"o.{quote_identifier(name)}{cast}", f"n.{quote_identifier(name)}{cast}"

    def _get_is_changed_sql(self, name: str) -> str:
        old, new = self._get_operands(name)
        if not self._is_numeric(name) or set(self._types[name]).isdisjoint(_FLOAT_TYPES):
            return f"({old} is distinct from {new})"
        tolerance = f"{_ABSOLUTE_TOLERANCE} + {_RELATIVE_TOLERANCE} * abs({old})"
        is_close = f"isfinite({old}::double) and abs({new} - {old}) <= {tolerance}"
        return f"({old} is distinct from {new} and ({is_close}) is not true)"

    def _get_changed_cell_sql(self, name: str, key: list[str]) -> str:
        """Returns a struct that sorts by the size of the change; null if `name` is unchanged."""
        old, new = self._get_operands(name)
        if self._is_numeric(name) and not name.endswith(("_id", "_key")):
            change = f"{new}::double - {old}::double"
        else:
            change, old, new = "null::double", f"{old}::varchar", f"{new}::varchar"
        key_values = ", ".join(f"n.{quote_identifier(each)}" for each in key)
        return f"""
            case when o.__partition = n.__partition and {self._get_is_changed_sql(name)} then {{
                size: coalesce(abs({change}), -1), key: row({key_values}), change: {change},
                old_value: {old}, new_value: {new}
            }} end
        """


def _get_hash_sql(columns: list[str]) -> str:
    # The outer hash mixes the combined value, so that a sum detects swapped cells.
    return f"hash(hash({', '.join(map(quote_identifier, columns)) or '0'}))"
