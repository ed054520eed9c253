"""Drives a lake through the command line, as a user would."""

import io
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, contextmanager, redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import duckdb
import jinja2
import pytest
from dbt_common.clients.jinja import MacroFuzzEnvironment
from dbt_common.tests import enable_test_caching

from spine import write_spine_project
from staylake import cli
from staylake.engines.duckdb import close_dbt_connection

REPOSITORY = Path(__file__).resolve().parents[2]
SHARED = REPOSITORY.parent / "shared"
REAL_SNAPSHOTS = SHARED / "inside-airbnb"
IS_FULL_RUN = bool(os.environ.get("STAYLAKE_TEST_FULL"))
# For an edited project, whose unit tests would run in each build. test_extending.py runs them all.
WITHOUT_UNIT_TESTS = {"DBT_EXCLUDE_RESOURCE_TYPES": "unit_test"}

needs_real_snapshots = pytest.mark.skipif(
    not REAL_SNAPSHOTS.is_dir(), reason="real snapshots are not in ../shared/inside-airbnb"
)
slow = pytest.mark.skipif(not IS_FULL_RUN, reason="slow; set STAYLAKE_TEST_FULL=1")


def restore_sigint_handler():
    """For `preexec_fn`. A test run in the background passes on an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


_compile_template, _compiled_templates = jinja2.Environment.compile, {}


def compile_template_once(environment, source, *arguments):
    """dbt compiles every model's template again in each command."""
    key = type(environment), source, arguments
    if key not in _compiled_templates:
        _compiled_templates[key] = _compile_template(environment, source, *arguments)
    return _compiled_templates[key]


def call_in_new_thread(function, *arguments):
    """dbt inspects the call stack many times in each command, which is slow on pytest's stack."""
    with ThreadPoolExecutor(1) as executor:
        return executor.submit(function, *arguments).result()


class Lake:
    def __init__(self, home):
        self.home = Path(home)
        self.database = self.home / "staylake.duckdb"
        self.env = {k: v for k, v in os.environ.items() if not k.startswith("STAYLAKE_")}
        self.env["STAYLAKE_CONFIG"] = os.devnull
        # Under a test's limit on file size, Python would leave cut-off .pyc files behind.
        self.env["PYTHONDONTWRITEBYTECODE"] = "1"
        # A closed loopback port, so that no test can reach the real site.
        self.env |= {"STAYLAKE_HOME": str(home), "STAYLAKE_CATALOG_URL": "http://127.0.0.1:9"}

    def build_command(self, *arguments):
        return [sys.executable, "-m", "staylake", *map(str, arguments)]

    def run(self, *arguments, succeeds=True, **options):
        """Runs `staylake`, and returns all that it printed. `options` are for `subprocess.run`."""
        is_successful, output = self.run_staylake(list(map(str, arguments)), **options)
        assert "Traceback" not in output, output
        assert is_successful == succeeds, output
        return output

    def run_staylake(self, arguments, **options):
        done = subprocess.run(
            self.build_command(*arguments), env=self.env, capture_output=True, text=True, **options
        )
        return done.returncode == 0, done.stdout + done.stderr

    def run_dbt(self, project_directory, *arguments, succeeds=True):
        """Runs plain dbt in `project_directory`, and returns all that it printed."""
        arguments = [*map(str, arguments), "--no-use-colors"]
        is_successful, output = self.run_plain_dbt(project_directory, arguments)
        assert is_successful == succeeds, output
        return output

    def run_plain_dbt(self, project_directory, arguments):
        command = [Path(sys.executable).with_name("dbt"), *arguments]
        done = subprocess.run(
            command, cwd=project_directory, env=self.env, capture_output=True, text=True
        )
        return done.returncode == 0, done.stdout + done.stderr

    def load(self, directory, *build_arguments):
        self.run("ingest", "--from", directory)
        return self.run("build", *build_arguments)

    def query(self, sql, *parameters):
        with duckdb.connect(self.database, read_only=True) as connection:
            return connection.execute(sql, parameters).fetchall()

    def read_contents(self, schemas=("gold", "metrics"), city=None, ignored_column=""):
        return read_contents(self.database, schemas, city, ignored_column)


class InProcessLake(Lake):
    """Runs commands in the test's process, which imports dbt and compiles its macros only once."""

    def run_staylake(self, arguments, cwd=".", **options):
        # fsspec would keep an object store's client, with its credentials, for later tests.
        if options or "://" in self.env.get("STAYLAKE_STORAGE", ""):
            return super().run_staylake(arguments, cwd=cwd, **options)
        with self._imitate_process(cwd) as output:
            try:
                exit_status = call_in_new_thread(cli.main, arguments)
            except SystemExit as error:
                exit_status = error.code
        return exit_status == 0, output.getvalue()

    def run_plain_dbt(self, project_directory, arguments):
        with self._imitate_process(project_directory) as output:
            from dbt.cli.main import dbtRunner

            result = call_in_new_thread(dbtRunner().invoke, arguments)
        return result.success, output.getvalue()

    @contextmanager
    def _imitate_process(self, working_directory):
        enable_test_caching()
        with (
            patch.dict(os.environ, self.env, clear=True),
            patch.object(MacroFuzzEnvironment, "compile", compile_template_once),
            chdir(working_directory),
            redirect_stdout(io.StringIO()) as output,
            redirect_stderr(output),
        ):
            try:
                yield output
            finally:
                close_dbt_connection()


class SpineLake(InProcessLake):
    """Builds only the models that spine.py keeps, or all under STAYLAKE_TEST_FULL=1."""

    def __init__(self, home):
        super().__init__(home)
        self.env |= WITHOUT_UNIT_TESTS
        if not IS_FULL_RUN:
            self.project_directory = self.home.with_name(f"{self.home.name}-project")
            write_spine_project(self.project_directory)
            self.env["DBT_PROJECT_DIR"] = str(self.project_directory)


def read_contents(database, schemas=("gold", "metrics"), city=None, ignored_column=""):
    """Every row of every relation in these schemas, or one city's rows, in a fixed order."""
    with duckdb.connect(database, read_only=True) as connection:
        relations = connection.execute(
            "select distinct table_schema || '.' || table_name from information_schema.columns "
            "where list_contains(?, table_schema) and (? is null or column_name = 'city')",
            [list(schemas), city],
        ).fetchall()
        assert relations
        columns = f"columns(lambda name: name != '{ignored_column}')"
        where, parameters = ("where city = ?", [city]) if city else ("", [])
        return {
            name: connection.execute(
                f"select {columns} from {name} {where} order by all", parameters
            ).fetchall()
            for (name,) in relations
        }


def assert_same_contents(actual, expected):
    """Names the relations that differ, which is more use than a diff of every row."""
    assert actual.keys() == expected.keys()
    differing = {
        name: sorted(set(actual[name]) ^ set(expected[name]), key=repr)[:4]
        for name in expected
        if actual[name] != expected[name]
    }
    assert not differing
