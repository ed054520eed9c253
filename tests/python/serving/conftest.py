import os
import shutil
import socket
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest


@pytest.fixture(scope="session")
def postgres_server():
    """The port and password of a PostgreSQL on loopback, whose superuser is `owner`."""
    initdb = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    if not initdb:
        pytest.skip("PostgreSQL's server programs are not installed")
    bin_directory = Path(initdb).resolve().parent
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    password = "not-to-be-printed"
    # PostgreSQL refuses to run as root, and pytest's own directories are closed to other users.
    user = "nobody" if os.geteuid() == 0 else None
    with TemporaryDirectory() as directory:
        Path(directory, "password").write_text(password)
        if user:
            shutil.chown(directory, user)
            shutil.chown(Path(directory, "password"), user)

        def run_program(program, *arguments):
            command = [bin_directory / program, "-D", "data", *arguments]
            subprocess.run(command, user=user, cwd=directory, check=True)

        run_program(
            "initdb",
            "-Uowner",
            "--pwfile=password",
            "-Ascram-sha-256",
            "-Eutf8",
            "--no-locale",
            "-N",
        )
        options = f"-h 127.0.0.1 -p {port} -k '' -c fsync=off"
        run_program("pg_ctl", "-l", "log", "-o", options, "start")
        yield port, password
        run_program("pg_ctl", "-m", "immediate", "stop")
