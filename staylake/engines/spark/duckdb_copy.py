"""Copies a release to a local DuckDB file, which `report`, `export` and `diff` read."""

from collections.abc import Collection
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from staylake.core import atomic_io
from staylake.core.duckdb_config import create_duckdb_config
from staylake.core.quoting import quote_identifier, quote_literal
from staylake.engines.spark.release_views import ReleaseViews
from staylake.engines.spark.sql import Connection, map_concurrently
from staylake.engines.spark.sql import quote_identifier as quote_spark_identifier
from staylake_ingest.errors import StaylakeError


def copy_release(
    spark: Connection, views: ReleaseViews, schemas: Collection[str], destination: Path
) -> None:
    """Streams the relations of `schemas`. `destination` appears complete or not at all."""
    with TemporaryDirectory(prefix=".copy-", dir=destination.parent) as directory:
        partial = Path(directory, "staylake.duckdb")
        config = create_duckdb_config(Path(directory, "spill"))
        try:
            with duckdb.connect(partial, config=config) as database:
                for schema in schemas:
                    database.execute(f"create schema {schema}")
                map_concurrently(
                    lambda name: _copy_relation(spark, views, name, database),
                    [name for name in views.columns if name.partition(".")[0] in schemas],
                )
                database.execute("checkpoint")
        except duckdb.Error as error:
            raise StaylakeError(f"cannot copy release {views.release_id}: {error}") from error
        atomic_io.replace(partial, destination)


def _copy_relation(
    spark: Connection, views: ReleaseViews, name: str, database: duckdb.DuckDBPyConnection
) -> None:
    view, table = views.get_view_name(name), ".".join(map(quote_identifier, name.split(".")))
    source_columns, target_columns = [], []
    for column, data_type in views.columns[name].items():
        source, target = quote_spark_identifier(column), quote_identifier(column)
        # Thrift does not send a decimal's scale, so decimals are transferred as text.
        if data_type.startswith("decimal"):
            source = f"cast({source} as string) as {source}"
            target = f"cast({target} as {data_type}) as {target}"
        source_columns.append(source)
        target_columns.append(target)

    with database.cursor() as cursor:
        cursor.execute("set enable_progress_bar = false")
        batches = spark.stream_table(f"select {', '.join(source_columns)} from {view}")
        cursor.register("batches", batches)
        cursor.execute(f"create table {table} as select {', '.join(target_columns)} from batches")
        comments = {f"table {table}": views.descriptions[name]} | {
            f"column {table}.{quote_identifier(column)}": comment
            for column, _, comment in spark.execute(f"describe table {view}")
        }
        for subject, comment in comments.items():
            if comment:
                cursor.execute(f"comment on {subject} is {quote_literal(comment)}")
