"""Exports each served relation as one Parquet or CSV file."""

from pathlib import Path

from duckdb import DuckDBPyConnection

from staylake.core.quoting import quote_identifier, quote_literal
from staylake.core.release import Release
from staylake.serving.output_directory import replace_directory
from staylake.serving.published import Column, Relation, is_synthetic, list_served_relations

# Text that a spreadsheet would run as a formula, round as a number, or read as a date (`1-4`).
_ALTERED_BY_SPREADSHEETS = r"^(\s*[=+\-@]|[\t\r']|(\d{12,}|\d+[eE]\d+|\d{1,2}-\d{1,2})$)"
# Without a byte order mark, Excel reads UTF-8 as a Windows code page.
_BYTE_ORDER_MARK = "\ufeff"


def export_files(
    connection: DuckDBPyConnection,
    release: Release,
    output_directory: Path,
    file_format: str,
    include_detail: bool = False,
) -> dict[str, int]:
    """Returns the row count of each exported relation."""
    metadata = {
        "kind": "export",
        "format": file_format,
        "release_id": release.id,
        "is_generated": is_synthetic(release),
        "credit": "Derived from Inside Airbnb (https://insideairbnb.com/), CC BY 4.0",
    }
    row_counts = {}
    with replace_directory(output_directory, metadata) as staging_directory:
        for relation in list_served_relations(connection, include_detail):
            path = staging_directory / relation.schema / f"{relation.name}.{file_format}"
            path.parent.mkdir(exist_ok=True)
            columns = _build_csv_columns(relation) if file_format == "csv" else "*"
            [(row_counts[relation.qualified_name],)] = connection.execute(
                f"copy (select {columns} from {relation.sql}) "
                f"to {quote_literal(str(path))} (format {file_format})"
            ).fetchall()
    return row_counts


def _build_csv_columns(relation: Relation) -> str:
    names = [column.name for column in relation.columns]
    names[0] = _BYTE_ORDER_MARK + names[0]
    return ", ".join(
        f"{_escape_for_spreadsheets(column)} as {quote_identifier(name)}"
        for column, name in zip(relation.columns, names, strict=True)
    )


def _escape_for_spreadsheets(column: Column) -> str:
    value = quote_identifier(column.name)
    if column.type == "VARCHAR":
        needs_escape = f"regexp_matches({value}, {quote_literal(_ALTERED_BY_SPREADSHEETS)})"
    elif column.type == "BIGINT" and column.name.endswith("_id"):
        needs_escape = f"{value} >= 1e11"
    else:
        return value
    return f"case when {needs_escape} then '''' || {value} else {value}::varchar end"
