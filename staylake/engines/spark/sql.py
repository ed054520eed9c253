"""The connection interface of the Spark engine, and helpers that format and run SQL."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from itertools import batched
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    import pyarrow as pa

BATCH_ROW_COUNT = 10_000

SESSION_SETTINGS = {
    # dbt-spark forces this value, and a view keeps the value that it was created with.
    "spark.sql.ansi.enabled": "false",
    # `vacuum` derives its retention period from the retained releases.
    "spark.databricks.delta.retentionDurationCheck.enabled": "false",
    # A logged vacuum is a new table version, which the next build would have to restore.
    "spark.databricks.delta.vacuum.logging.enabled": "false",
}


class Connection(Protocol):
    """Thread-safe. Spark's errors are raised as StaylakeError."""

    dbt_environment: dict[str, str]
    """The variables that dbt needs to connect to the same Spark."""

    def execute(self, sql: str) -> list[Sequence[Any]]:
        """Runs a statement or a catalog lookup, and returns all of its rows."""

    def stream_query(self, sql: str) -> pa.RecordBatchReader:
        """Fetches the rows of any query on demand, in order."""

    def stream_table(self, sql: str) -> pa.RecordBatchReader:
        """Like `stream_query`, for bulk reads: unordered, and column names must be unique."""


def format_literal(value: object) -> str:
    match value:
        case None:
            return "null"
        case bool():
            return str(value)
        case datetime():
            return f"timestamp_ntz '{value.isoformat()}'"
    # Spark substitutes `${name}` with a setting's value, even inside a string literal.
    escaped = str(value).replace("\\", "\\\\").replace("'", "\\'").replace("${", "$\\{")
    return f"'{escaped}'"


def quote_identifier(name: str) -> str:
    return f"`{name.replace('`', '``')}`"


def map_concurrently[Item, Result](
    function: Callable[[Item], Result], items: Iterable[Item]
) -> list[Result]:
    """A statement mostly waits for the catalog or the scheduler, so several run at once."""
    with ThreadPoolExecutor(4) as pool:
        return list(pool.map(function, items))


def list_schemas(spark: Connection, pattern: str) -> list[str]:
    return [row[0] for row in spark.execute(f"show schemas like {format_literal(pattern)}")]


def list_relations(spark: Connection, schema_pattern: str) -> set[str]:
    """Returns the qualified names of the tables and views in the matching schemas."""
    return {
        f"{schema}.{name}"
        for schema in list_schemas(spark, schema_pattern)
        for _, name, is_temporary, *_ in spark.execute(f"show tables in {schema}")
        if not is_temporary
    }


def create_batch_reader(schema: pa.Schema, rows: Iterable[Sequence[Any]]) -> pa.RecordBatchReader:
    import pyarrow as pa

    def create_array(values: Sequence[Any], data_type: pa.DataType) -> pa.Array:
        # Thrift sends dates as text, and decimals without their scale.
        if pa.types.is_date(data_type) or pa.types.is_floating(data_type):
            return pa.array(values).cast(data_type)
        return pa.array(values, data_type)

    def generate_batches() -> Iterator[pa.RecordBatch]:
        for batch in batched(rows, BATCH_ROW_COUNT, strict=False):
            arrays = map(create_array, zip(*batch, strict=True), schema.types, strict=True)
            yield pa.RecordBatch.from_arrays(list(arrays), schema=schema)

    return pa.RecordBatchReader.from_batches(schema, generate_batches())


def extract_error_message(text: str) -> str:
    """Removes the query plan and the Java stack trace that follow Spark's message."""
    for separator in ("\n\tat ", "\nJVM stacktrace", ";\n", "\n== SQL"):
        text = text.partition(separator)[0]
    return text.strip()
