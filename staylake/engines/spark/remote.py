"""Connections to a Thrift server or a Databricks cluster, configured by profiles.yml."""

import ipaddress
import os
import socket
import ssl
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPException
from typing import Any

import pyarrow as pa
import yaml
from dbt.adapters.contracts.connection import Connection as DbtConnection
from dbt.adapters.contracts.connection import Identifier
from dbt.adapters.spark import connections as dbt_spark
from dbt.config.renderer import ProfileRenderer
from dbt_common.context import set_invocation_context
from dbt_common.exceptions import DbtRuntimeError
from pyhive import hive
from TCLIService import ttypes
from thrift.Thrift import TException
from thrift.transport.TSocket import TSocket
from thrift.transport.TTransport import TBufferedTransport
from thrift_sasl import TSaslClientTransport

from staylake.core.paths import PROJECT_DIR
from staylake.engines.spark.sql import (
    BATCH_ROW_COUNT,
    SESSION_SETTINGS,
    create_batch_reader,
    extract_error_message,
)
from staylake_ingest.errors import StaylakeError

# Proxies drop idle connections silently, and a request on such a connection would hang.
MAX_IDLE_SECONDS = 60
# profiles.yml passes the password to dbt only if this variable is set, so plain dbt, which
# verifies no certificate, never sends it.
_DBT_ENVIRONMENT = {"STAYLAKE_THRIFT_IS_VERIFIED": "true"}

_CONNECTION_ERRORS = (TException, HTTPException, EOFError, OSError)
_PENDING_STATES = (
    ttypes.TOperationState.INITIALIZED_STATE,
    ttypes.TOperationState.PENDING_STATE,
    ttypes.TOperationState.RUNNING_STATE,
)
# Every other type arrives as text.
_ARROW_TYPES = {
    "BOOLEAN_TYPE": pa.bool_(),
    "TINYINT_TYPE": pa.int8(),
    "SMALLINT_TYPE": pa.int16(),
    "INT_TYPE": pa.int32(),
    "BIGINT_TYPE": pa.int64(),
    "FLOAT_TYPE": pa.float32(),
    "DOUBLE_TYPE": pa.float64(),
    "DECIMAL_TYPE": pa.float64(),
    "DATE_TYPE": pa.date32(),
    "TIMESTAMP_TYPE": pa.timestamp("us"),
    "BINARY_TYPE": pa.binary(),
}


class RemoteSpark:
    def __init__(self, target: str) -> None:
        self.dbt_environment = _DBT_ENVIRONMENT
        self._target = target
        self._idle_connections: list[tuple[hive.Connection, float]] = []
        with self._translate_errors():
            self._credentials = load_credentials(target)
        # dbt-spark has no option to verify a certificate, and dbt runs in this process.
        dbt_spark.build_ssl_transport = create_verified_transport

    def execute(self, sql: str) -> list[Sequence[Any]]:
        with self._open_cursor(sql) as cursor:
            return list(cursor.fetchall()) if cursor.description else []

    def stream_query(self, sql: str) -> pa.RecordBatchReader:
        def generate_schema_and_rows() -> Iterator[Any]:
            with self._open_cursor(sql) as cursor:
                yield pa.schema(
                    (name, _ARROW_TYPES.get(type_name, pa.string()))
                    for name, type_name, *_ in cursor.description
                )
                yield from cursor

        rows = generate_schema_and_rows()
        return create_batch_reader(next(rows), rows)

    stream_table = stream_query

    @contextmanager
    def _open_cursor(self, sql: str) -> Iterator[hive.Cursor]:
        """A statement is never retried: after a connection error, its outcome is unknown."""
        with self._translate_errors():
            connection = self._acquire_connection()
            try:
                cursor = connection.cursor(arraysize=BATCH_ROW_COUNT)
                # A gateway times out a request that stays open for a whole statement.
                cursor.execute(sql, async_=True)
                while (status := cursor.poll(False)).operationState in _PENDING_STATES:
                    time.sleep(self._credentials.poll_interval)
                if status.operationState != ttypes.TOperationState.FINISHED_STATE:
                    raise hive.OperationalError(status.errorMessage or "statement was cancelled")
                yield cursor
                cursor.close()
            except BaseException:
                _close_connection(connection)
                raise
            self._idle_connections.append((connection, time.monotonic()))

    def _acquire_connection(self) -> hive.Connection:
        while True:
            try:
                connection, released_at = self._idle_connections.pop()
            except IndexError:
                parameters = DbtConnection(Identifier("spark"), "staylake", self._credentials)
                opened: Any = dbt_spark.SparkConnectionManager.open(parameters)
                # Spark's Thrift server ignores the settings that come with a new session.
                for name, value in SESSION_SETTINGS.items():
                    opened.handle.cursor().execute(f"set {name} = {value}")
                return opened.handle.handle
            # An expired connection is not closed by a request, which could hang. Its socket is
            # closed with its last reference.
            if time.monotonic() - released_at < MAX_IDLE_SECONDS and _is_alive(connection):
                return connection

    @contextmanager
    def _translate_errors(self) -> Iterator[None]:
        try:
            yield
        except (DbtRuntimeError, hive.OperationalError) as error:
            status = getattr(error.args[0], "status", None) if error.args else None
            message = extract_error_message(status.errorMessage if status else str(error))
            raise StaylakeError(f"target {self._target}: {message}") from error
        except _CONNECTION_ERRORS as error:
            raise StaylakeError(
                f"target {self._target}: the connection was lost ({error}). Run the command again."
            ) from error


class _VerifiedSocket(TSocket):  # type: ignore[misc]
    """Thrift's own TLS socket hides the reason why a handshake failed."""

    def open(self) -> None:
        connection = socket.create_connection((self.host, self.port))
        context = ssl.create_default_context()
        self.setHandle(context.wrap_socket(connection, server_hostname=self.host))


def load_credentials(target: str) -> dbt_spark.SparkCredentials:
    """Opens no connection. Rejects a password that would leave this machine unencrypted."""
    profiles = yaml.safe_load((PROJECT_DIR / "profiles.yml").read_bytes())
    set_invocation_context(os.environ | _DBT_ENVIRONMENT)
    fields = ProfileRenderer({}).render_data(profiles["staylake"]["outputs"][target])
    credentials: dbt_spark.SparkCredentials = dbt_spark.SparkCredentials.from_dict(fields)
    if credentials.password and not credentials.use_ssl and not _is_loopback(str(credentials.host)):
        raise StaylakeError(
            f"refusing to send the Thrift password to {credentials.host} without TLS. Set "
            "STAYLAKE_THRIFT_TLS=true (and SSL_CERT_FILE for a private certificate authority), "
            "or connect through an SSH tunnel on 127.0.0.1."
        )
    return credentials


def create_verified_transport(
    host: str,
    port: int,
    username: str,
    auth: str,
    kerberos_service_name: str,
    password: str | None = None,
) -> Any:
    """dbt-spark's `build_ssl_transport`, with the certificate and the host name verified."""
    tls_socket = _VerifiedSocket(host, port)
    if auth == "NOSASL":
        return TBufferedTransport(tls_socket)
    mechanism = "GSSAPI" if auth == "KERBEROS" else "PLAIN"
    # PLAIN needs a non-empty password even if the server checks none.
    arguments = (host, mechanism, kerberos_service_name, username, password or "x")
    return TSaslClientTransport(lambda: hive.get_installed_sasl(*arguments), mechanism, tls_socket)


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def _is_alive(connection: hive.Connection) -> bool:
    """False if the server closed the socket or expired the session."""
    request = ttypes.TGetInfoReq(connection.sessionHandle, ttypes.TGetInfoType.CLI_SERVER_NAME)
    try:
        status = connection.client.GetInfo(request).status
    except _CONNECTION_ERRORS:
        return False
    return bool(status.statusCode == ttypes.TStatusCode.SUCCESS_STATUS)


def _close_connection(connection: hive.Connection) -> None:
    """Closing the session also cancels its running statement."""
    with suppress(hive.OperationalError, *_CONNECTION_ERRORS):
        connection.close()
