"""Reads a dataset as JSON. Withheld figures are removed here, so that no page contains them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import duckdb

from staylake.core.quoting import quote_identifier
from staylake.report.schema import Dataset, Field, find_placeholders

_DEFAULT_FORMATS = {"VARCHAR": "text", "DATE": "day", "BOOLEAN": "boolean", "VARCHAR[]": "list"}
_CONTEXT_COLUMNS = ["city", "snapshot_date", "is_partial", "unavailable_reason"]


@dataclass(frozen=True)
class Query:
    """A dataset, bound to one release."""

    dataset: Dataset
    sql: str
    types: dict[str, str]
    fields: dict[str, Field]
    min_group_hosts: int

    def list_dependencies(self, names: Iterable[str]) -> list[str]:
        """Returns `names`, followed by the columns and vars that their fields refer to."""
        result = list(names)
        for name in result:
            if field := self.fields.get(name):
                references = [field.sample, field.low, field.high, *field.breaks, *field.requires]
                references += find_placeholders(field.label, field.unit)
                result += [each for each in references if each and each not in result]
        return list(dict.fromkeys(result))

    def list_columns(self, names: Iterable[str]) -> list[str]:
        """Returns the columns that a page needs in order to show `names`."""
        names = self.list_dependencies([*_CONTEXT_COLUMNS, *names])
        return [name for name in names if name in self.types]

    def fetch_rows(
        self, connection: duckdb.DuckDBPyConnection, columns: list[str]
    ) -> dict[str | None, list[str]]:
        """Returns each city's rows as JSON arrays: whether the row is withheld, then `columns`."""
        cells = ", ".join(map(self._build_cell, columns))
        keys = ", ".join(key for key in ("city", "snapshot_date") if key in self.types)
        is_shown = "true"
        if keys and not self.dataset.is_metadata:
            is_shown = f"({keys}) in (select ({keys}) from shown_snapshots)"
        city = "city" if "city" in self.types else "null"
        result = connection.execute(f"""
            select {city}, cast(json_array(cast(is_withheld as int), {cells}) as varchar)
            from (
                select *, coalesce({self.dataset.withhold}, false) as is_withheld from ({self.sql})
            )
            where {is_shown}
            order by {self.dataset.order}
        """)
        rows = defaultdict(list)
        for row_city, row in result.fetchall():
            rows[row_city].append(row)
        return rows

    def _build_cell(self, name: str) -> str:
        field, cell = self.fields[name], quote_identifier(name)
        conditions = ["true" if field.is_key else "not is_withheld"]
        if field.sample:
            conditions.append(f"{quote_identifier(field.sample)} >= {self.min_group_hosts}")
        if self.types[name] == "DOUBLE":
            conditions.append(f"isfinite({cell})")
            cell = f"round({cell}, 7)"
        return f"case when {' and '.join(conditions)} then {cell} end"


def bind_dataset(
    connection: duckdb.DuckDBPyConnection,
    view_name: str,
    dataset: Dataset,
    fields: dict[str, dict[str, Any]],
    min_group_hosts: int,
) -> Query | None:
    """Creates the temporary view `view_name` from the first query that the release can answer.

    Returns None if the release lacks a view or column in each of the queries.
    """
    for sql in [dataset.sql] if isinstance(dataset.sql, str) else dataset.sql:
        try:
            columns = connection.execute(
                f"describe from ({sql}) where ({dataset.withhold}) is null order by {dataset.order}"
            ).fetchall()
        except duckdb.CatalogException, duckdb.BinderException:
            continue
        connection.execute(f"create temp view {quote_identifier(view_name)} as {sql}")
        types = {name: column_type for name, column_type, *_ in columns}
        resolved = {}
        for name, column_type in types.items():
            field = Field(**fields.get(name, {}) | dataset.fields.get(name, {}))
            resolved[name] = replace(
                field,
                label=field.label or name.replace("_", " ").capitalize(),
                format=field.format or _DEFAULT_FORMATS.get(column_type, "count"),
            )
        return Query(dataset, sql, types, resolved, min_group_hosts)
    return None
