"""Creates dbt's `bronze` source in a DuckDB database, over exactly the planned files."""

import glob

from duckdb import DuckDBPyConnection

from staylake.core.quoting import quote_literal
from staylake.engines.sources import SourcePlan
from staylake_ingest.archive import Archive


def register_filesystem(connection: DuckDBPyConnection, root: str) -> None:
    if "://" in root:
        connection.register_filesystem(Archive(root).fs)


def register_sources(connection: DuckDBPyConnection, sources: SourcePlan) -> None:
    """The list of files is part of each view, so no other build or ingest can change it."""
    connection.execute("drop schema if exists bronze cascade; create schema bronze")
    for name, table in sources.tables.items():
        connection.from_arrow(table).create(f"bronze.{name}")
    for kind in sources.files:
        connection.execute(f"create view bronze.{kind} as {_select_files(sources, kind)}")


def _select_files(sources: SourcePlan, kind: str) -> str:
    if not sources.files[kind]:
        columns = "".join(f'null::varchar as "{name}", ' for name in sources.columns[kind])
        return (
            f"select {columns} null::varchar as city, null::date as snapshot_date, "
            "null::varchar as file_id, null::boolean as is_summary where false"
        )
    root = glob.escape(sources.root.rstrip("/"))
    paths = ", ".join(quote_literal(f"{root}/{path}") for path in sources.files[kind])
    summary_ids = ", ".join(
        quote_literal(file["file_id"])
        for file in sources.tables["manifest"].select(["file_id", "kind", "is_summary"]).to_pylist()
        if file["kind"] == kind and file["is_summary"]
    )
    return f"""
        select *, {f"file_id in ({summary_ids})" if summary_ids else "false"} as is_summary
        from read_parquet(
            [{paths}],
            hive_partitioning = true,
            hive_types = {{'city': varchar, 'snapshot_date': date, 'file_id': varchar}},
            hive_types_autocast = false
        )
    """
