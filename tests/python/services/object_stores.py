"""Real object stores on loopback. Each yields the environment that points a lake at it.

Credentials and endpoints are explicit, so that no credential chain looks anywhere else.
"""

import base64
import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager

import pytest

BUCKET = "lakes"


@contextmanager
def run_seaweedfs(directory):
    """Yields the environment for `s3://lakes/...`."""
    s3fs = pytest.importorskip("s3fs", reason="the s3 extra is not installed")
    key, secret = "test-key", "test-secret"
    credentials = [{"accessKey": key, "secretKey": secret}]
    identity = {
        "name": "test",
        "credentials": credentials,
        "actions": ["Admin", "Read", "Write", "List"],
    }
    (directory / "s3.json").write_text(json.dumps({"identities": [identity]}))
    names = [
        f"{s}.port{grpc}" for s in ("master", "volume", "filer", "s3") for grpc in ("", ".grpc")
    ]
    ports = dict(zip(names, _find_free_ports(len(names)), strict=True))
    endpoint = f"http://127.0.0.1:{ports['s3.port']}"
    arguments = [
        *("server", "-s3", f"-dir={directory}", f"-s3.config={directory / 's3.json'}"),
        *("-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false", "-master.peers=none"),
        *("-s3.port.iceberg=0", "-volume.max=100", "-master.volumeSizeLimitMB=64"),
        *(f"-{name}={port}" for name, port in ports.items()),
    ]
    with _run_server("weed", arguments, directory, ports["s3.port"]):
        store = s3fs.S3FileSystem(key=key, secret=secret, endpoint_url=endpoint)
        store.mkdir(BUCKET)
        store.pipe_file(f"{BUCKET}/ready", b"A first write waits for a volume.")
        yield {
            "AWS_ACCESS_KEY_ID": key,
            "AWS_SECRET_ACCESS_KEY": secret,
            "AWS_ENDPOINT_URL": endpoint,
            "AWS_DEFAULT_REGION": "us-east-1",
            "AWS_EC2_METADATA_DISABLED": "true",
        }


@contextmanager
def run_azurite(directory):
    """Yields the environment for `abfs://lakes/...`."""
    adlfs = pytest.importorskip("adlfs", reason="the azure extra is not installed")
    [port], key = _find_free_ports(1), base64.b64encode(b"test-key").decode()
    connection_string = (
        f"DefaultEndpointsProtocol=http;AccountName=test;AccountKey={key};"
        f"BlobEndpoint=http://127.0.0.1:{port}/test;"
    )
    arguments = [
        *("--blobHost", "127.0.0.1", "--blobPort", str(port), "--inMemoryPersistence"),
        *("--disableTelemetry", "--skipApiVersionCheck", "--silent"),
    ]
    with _run_server("azurite-blob", arguments, directory, port, AZURITE_ACCOUNTS=f"test:{key}"):
        adlfs.AzureBlobFileSystem(connection_string=connection_string).mkdir(BUCKET)
        yield {"AZURE_STORAGE_CONNECTION_STRING": connection_string}


@contextmanager
def _run_server(program, arguments, directory, port, **environment):
    if not shutil.which(program):
        pytest.skip(f"{program} is not on PATH")
    log = directory / "server.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            [program, *arguments],
            cwd=directory,
            env=os.environ | environment,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )
    try:
        deadline = time.monotonic() + 120
        while not _is_listening(port):
            assert process.poll() is None, log.read_text()
            assert time.monotonic() < deadline, log.read_text()
            time.sleep(0.2)
        yield
    finally:
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _find_free_ports(count):
    with ExitStack() as stack:
        servers = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [server.getsockname()[1] for server in servers]
