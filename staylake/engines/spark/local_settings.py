"""The configuration of the local Spark session."""

import os
import shlex
from contextlib import suppress
from pathlib import Path

import yaml

from staylake.engines.spark.jars import fetch_delta_jars, fetch_s3_jars
from staylake.engines.spark.sql import SESSION_SETTINGS
from staylake_ingest.archive import Archive
from staylake_ingest.errors import StaylakeError

# Up to this many source rows, planning and JIT compilation take longer than the queries.
_MAX_SMALL_LAKE_ROWS = 20_000_000
# Up to this many, generating code for a query takes longer than interpreting it.
_MAX_TINY_LAKE_ROWS = 500_000
_CPU_COUNT = os.process_cpu_count() or 1

_DEFAULT_SETTINGS = {
    "spark.master": "local[*]",
    "spark.app.name": "staylake",
    "spark.driver.memory": "4g",
    "spark.driver.host": "127.0.0.1",
    "spark.driver.bindAddress": "127.0.0.1",
    "spark.ui.enabled": "false",
    "spark.ui.showConsoleProgress": "false",
    "spark.sql.catalogImplementation": "hive",
    "spark.sql.extensions": "io.delta.sql.DeltaSparkSessionExtension",
    "spark.sql.catalog.spark_catalog": "org.apache.spark.sql.delta.catalog.DeltaCatalog",
    "spark.sql.session.timeZone": "UTC",
    # Derby resolves this path against the JVM's working directory.
    "spark.hadoop.javax.jdo.option.ConnectionURL": "jdbc:derby:metastore;create=true",
    # Derby refuses a column comment over 256 characters, and Spark then stores the view in its own
    # format. By default, the metastore first retries for 20 seconds.
    "spark.hadoop.hive.hmshandler.retry.attempts": "1",
    "spark.hadoop.hive.hmshandler.retry.interval": "10ms",
    "spark.sql.shuffle.partitions": str(2 * _CPU_COUNT),
    "spark.sql.sources.parallelPartitionDiscovery.threshold": "100000",
    # A vacuum would otherwise list each table with 10,000 tasks.
    "spark.sql.sources.parallelPartitionDiscovery.parallelism": "2",
    "spark.sql.artifact.isolation.enabled": "false",
    "spark.sql.dataFrameQueryContext.enabled": "false",
    "spark.sql.lightweightPlanChangeValidation": "false",
    # Only the UI reads these plans and job records.
    "spark.sql.ui.explainMode": "simple",
    "spark.sql.ui.retainedExecutions": "5",
    "spark.ui.retainedJobs": "5",
    "spark.ui.retainedStages": "5",
    "spark.sql.codegen.cache.maxEntries": "2000",
    "spark.databricks.delta.snapshotPartitions": "1",
    # The metastore lock makes this JVM the only writer, so commits need no slower log store.
    "spark.delta.logStore.file.impl": "io.delta.storage.LocalLogStore",
}

_SMALL_LAKE_SETTINGS = {
    # dbt runs several statements at once.
    "spark.sql.shuffle.partitions": str(max(1, _CPU_COUNT // 2)),
    "spark.sql.adaptive.enabled": "false",
    "spark.sql.constraintPropagation.enabled": "false",
    "spark.sql.leafNodeDefaultParallelism": "1",
    # Above the default of 128 groups, a percentile sorts its input, and is far slower.
    "spark.sql.objectHashAggregate.sortBased.fallbackThreshold": "100000",
    # Each hash table allocates at least one page, which is 64 MB by default.
    "spark.buffer.pageSize": "1m",
    "spark.broadcast.compress": "false",
    "spark.shuffle.compress": "false",
    "spark.databricks.delta.stats.collect": "false",
    "spark.databricks.delta.stats.skipping": "false",
}

# The optimizing compiler competes for the cores, so it gets only the most frequently run code.
_SMALL_LAKE_JAVA_OPTIONS = [
    "-XX:Tier4InvocationThreshold=50000",
    "-XX:Tier4MinInvocationThreshold=6000",
    "-XX:Tier4CompileThreshold=150000",
    "-XX:Tier4BackEdgeThreshold=400000",
    "-XX:MaxInlineLevel=6",
    "-XX:FreqInlineSize=120",
]

_TINY_LAKE_SETTINGS = {
    "spark.sql.shuffle.partitions": "1",
    "spark.sql.autoBroadcastJoinThreshold": "-1",
    "spark.sql.codegen.wholeStage": "false",
    "spark.sql.codegen.factoryMode": "NO_CODEGEN",
}


def create_settings(directory: Path, storage: str) -> dict[str, str]:
    row_count = sum(file.row_count for file in Archive(storage).read_manifest())
    is_small, is_tiny = row_count <= _MAX_SMALL_LAKE_ROWS, row_count <= _MAX_TINY_LAKE_ROWS
    is_on_s3 = storage.startswith("s3://")
    jars = fetch_delta_jars() + (fetch_s3_jars() if is_on_s3 else [])
    java_options = [
        "-XX:+UseParallelGC",
        "-XX:ReservedCodeCacheSize=512m",
        # Generated classes would otherwise start a full collection each time that this space grows.
        "-XX:MetaspaceSize=512m",
        # Each growth of the heap costs a full collection. spark.driver.memory caps this size.
        "-XX:InitialRAMPercentage=25",
        f"-Djava.io.tmpdir={directory / 'tmp'}",
    ]
    if is_tiny:
        java_options.append("-XX:TieredStopAtLevel=1")
    elif is_small:
        java_options += _SMALL_LAKE_JAVA_OPTIONS
    settings = {
        **_DEFAULT_SETTINGS,
        **SESSION_SETTINGS,
        **(_SMALL_LAKE_SETTINGS if is_small else {}),
        **(_TINY_LAKE_SETTINGS if is_tiny else {}),
        **(_create_s3_settings() if is_on_s3 else {}),
        "spark.local.dir": str(directory / "tmp"),
        "spark.sql.warehouse.dir": str(directory / "warehouse"),
        "spark.hadoop.hive.exec.scratchdir": str(directory / "tmp" / "hive"),
    }
    for process in ("driver", "executor"):
        settings[f"spark.{process}.extraClassPath"] = os.pathsep.join(map(str, jars))
        settings[f"spark.{process}.extraJavaOptions"] = shlex.join(java_options)
    return settings | _read_user_settings()


def _create_s3_settings() -> dict[str, str]:
    """The same credential chain and endpoint as the ingester's."""
    chain = "software.amazon.awssdk.auth.credentials.DefaultCredentialsProvider"
    settings = {"aws.credentials.provider": chain, "input.stream.type": "classic"}
    if endpoint := os.environ.get("AWS_ENDPOINT_URL_S3") or os.environ.get("AWS_ENDPOINT_URL"):
        settings |= {"endpoint": endpoint, "path.style.access": "true"}
    if region := os.environ.get("AWS_REGION") or os.environ.get("AWS_DEFAULT_REGION"):
        settings["endpoint.region"] = region
    return {f"spark.hadoop.fs.s3a.{name}": value for name, value in settings.items()}


def _read_user_settings() -> dict[str, str]:
    with suppress(yaml.YAMLError):
        settings = yaml.load(os.environ.get("STAYLAKE_SPARK_CONF") or "{}", yaml.BaseLoader)
        if isinstance(settings, dict) and all(isinstance(each, str) for each in settings.values()):
            return settings
    raise StaylakeError("STAYLAKE_SPARK_CONF must be a mapping, like '{spark.driver.memory: 8g}'")
