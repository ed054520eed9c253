"""A Spark session on this machine, with all its state in one directory. dbt joins it."""

import atexit
import logging
import os
import shutil
import sys
import uuid
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from filelock import FileLock, Timeout
from py4j.protocol import Py4JError
from pyspark import SparkConf, SparkContext
from pyspark.errors import PySparkException
from pyspark.java_gateway import launch_gateway
from pyspark.logger import PySparkLogger
from pyspark.sql import SparkSession
from pyspark.sql.pandas.types import to_arrow_schema

from staylake.engines.spark.jars import find_java
from staylake.engines.spark.local_settings import create_settings
from staylake.engines.spark.sql import create_batch_reader, extract_error_message
from staylake_ingest.errors import StaylakeError


class LocalSpark:
    def __init__(self, directory: Path, storage: str) -> None:
        # dbt's `session` method joins the running session, so it needs no variable.
        self.dbt_environment: dict[str, str] = {}
        self._directory = directory
        self.session = _start_session(directory, storage)

    def execute(self, sql: str) -> list[Sequence[Any]]:
        with self._translate_errors():
            return list(self.session.sql(sql).collect())

    def stream_query(self, sql: str) -> pa.RecordBatchReader:
        def generate_rows() -> Iterator[Sequence[Any]]:
            with self._translate_errors():
                yield from frame.toLocalIterator()

        with self._translate_errors():
            frame = self.session.sql(sql)
            schema = to_arrow_schema(frame.schema, timezone="UTC")
        return create_batch_reader(schema, generate_rows())

    def stream_table(self, sql: str) -> pa.RecordBatchReader:
        """Transfers the rows as temporary Parquet files, so that none is converted in Python."""
        directory = self._directory / "tmp" / uuid.uuid4().hex
        with self._translate_errors():
            self.session.sql(sql).write.parquet(str(directory))
        # Spark writes at least one file, also for an empty result.
        paths = list(directory.glob("*.parquet"))

        def generate_batches() -> Iterator[pa.RecordBatch]:
            for path in paths:
                with pq.ParquetFile(path) as file:
                    yield from file.iter_batches()
            shutil.rmtree(directory)

        return pa.RecordBatchReader.from_batches(pq.read_schema(paths[0]), generate_batches())

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except PySparkException as error:
            raise StaylakeError(extract_error_message(str(error))) from error
        except (Py4JError, ConnectionError) as error:
            raise StaylakeError(_format_jvm_error(error, self._directory)) from error


def stop_session() -> None:
    """The JVM exits when its stdin closes. The next session must not start before it has."""
    if gateway := SparkContext._gateway:
        gateway.shutdown()
        gateway.proc.stdin.close()
        gateway.proc.wait()


@cache
def _start_session(directory: Path, storage: str) -> SparkSession:
    if SparkContext._gateway is not None:
        raise StaylakeError("this process already runs another Spark session")
    find_java()
    conf = SparkConf(loadDefaults=False).setAll(list(create_settings(directory, storage).items()))
    directory.mkdir(parents=True, exist_ok=True)
    lock = _acquire_metastore_lock(directory)
    shutil.rmtree(directory / "tmp", ignore_errors=True)
    (directory / "tmp").mkdir(exist_ok=True)
    # These loggers print each SQL error a second time, as JSON.
    for name in ("SQLQueryContextLogger", "DataFrameQueryContextLogger"):
        PySparkLogger.getLogger(name).setLevel(logging.CRITICAL)
    # staylake uses none of PySpark's pandas features.
    warnings.filterwarnings("ignore", "PySpark does not yet fully support pandas")
    # In a locale that is not UTF-8, Java cannot open the directory of a city with an accent.
    os.environ.update(LC_ALL="C.UTF-8", SPARK_LOCAL_IP="127.0.0.1", PYSPARK_PYTHON=sys.executable)
    try:
        with (directory / "spark.log").open("w") as log:
            gateway = launch_gateway(conf, {"cwd": directory, "stdout": log, "stderr": log})
        SparkContext._ensure_initialized(gateway=gateway)
        atexit.register(lock.release)
        atexit.register(stop_session)
        # Otherwise py4j logs a traceback for each object that it frees after the JVM has exited.
        atexit.register(logging.disable)
        return SparkSession.builder.getOrCreate()
    except (PySparkException, Py4JError) as error:
        raise StaylakeError(
            f"Spark did not start: {_format_jvm_error(error, directory)}"
        ) from error


def _acquire_metastore_lock(directory: Path) -> FileLock:
    """The embedded metastore admits one process."""
    lock = FileLock(directory / "session.lock", thread_local=False)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        print(f"Waiting for the Spark session that is using {directory} ...", file=sys.stderr)
        lock.acquire()
    return lock


def _format_jvm_error(error: Exception, directory: Path) -> str:
    return f"{extract_error_message(str(error))}\nSpark's log: {directory / 'spark.log'}"
