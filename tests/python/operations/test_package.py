"""Installs staylake as a user would, and runs it outside any checkout."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lakes import IS_FULL_RUN, REPOSITORY, WITHOUT_UNIT_TESTS, Lake
from spine import write_spine_project
from staylake.core.release import Release
from staylake.sample import CitySpec, write_city

UV = shutil.which("uv", path=Path(sys.executable).parent)
IS_CHECKOUT = (REPOSITORY / ".git").exists()
pytestmark = pytest.mark.skipif(not UV, reason="uv is not in this environment; run `make setup`")


class Installation(Lake):
    def __init__(self, directory, venv):
        super().__init__(directory / "lake")
        self.directory, self.venv = directory, venv
        for name in ("PYTHONPATH", "PYTHONDONTWRITEBYTECODE", "STAYLAKE_HOME", "STAYLAKE_CONFIG"):
            self.env.pop(name, None)

    def build_command(self, *arguments):
        return [self.venv / "bin" / "staylake", *map(str, arguments)]

    def run(self, *arguments, **options):
        before = self.get_modification_times()
        output = super().run(*arguments, cwd=self.directory, **options)
        assert self.get_modification_times() == before, "the installed package was modified"
        return output

    def get_modification_times(self):
        paths = list(self.venv.glob("lib/*/site-packages/staylake*/**/*"))
        assert paths
        return {
            path: path.is_dir() or path.stat().st_mtime_ns
            for path in paths
            if "__pycache__" not in path.parts
        }


def run_uv(*arguments):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    subprocess.run([UV, "--quiet", *arguments], check=True, env=env)


def get_head_commit():
    return subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=REPOSITORY, text=True).strip()


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Has a wheel of the working tree, and only the dependencies that the wheel declares."""
    directory, wheel_directory = tmp_path_factory.mktemp("venv"), tmp_path_factory.mktemp("dist")
    run_uv("build", "--wheel", "--out-dir", wheel_directory, REPOSITORY)
    [wheel] = wheel_directory.glob("*.whl")
    run_uv("venv", "--python", sys.executable, directory)
    constraints = ["--constraints", REPOSITORY / "requirements.lock"]
    run_uv("pip", "install", "--python", directory, *constraints, wheel)
    return directory


def test_the_demo_runs_from_a_wheel_and_ignores_the_config_file_and_mail(venv, tmp_path, mailbox):
    installation = Installation(tmp_path, venv)
    installation.env |= mailbox.env
    (tmp_path / "staylake.toml").write_text("not even TOML")
    output = installation.run("demo")
    assert "SYNTHETIC DATA" in output
    assert Path(output.split("Dashboard: ")[1].splitlines()[0]).exists()
    assert not mailbox.received_passwords
    assert {path.name for path in tmp_path.iterdir()} == {"lake", "staylake.toml"}

    assert 'pip install ".[metricflow]"' in installation.run("mf", succeeds=False)


@pytest.mark.skipif(not IS_CHECKOUT, reason="this is not a git checkout")
def test_an_installation_from_a_git_url_has_the_dbt_project_and_the_commit(tmp_path):
    options = ["--python", sys.executable, "--no-deps", "--target", tmp_path]
    run_uv("pip", "install", *options, f"git+{REPOSITORY.as_uri()}@{get_head_commit()}")
    assert (tmp_path / "staylake/project/models/gold/fct_occupancy.sql").is_file()
    assert (tmp_path / "staylake/core/COMMIT").read_text() == get_head_commit()


def test_a_users_project_is_built_and_documented(venv, tmp_path):
    installation = Installation(tmp_path, venv)
    installation.run("init", "my project")
    assert "already exists" in installation.run("init", "my project", succeeds=False)
    project = Installation(tmp_path / "my project", venv)
    project.env |= WITHOUT_UNIT_TESTS
    packages_directory = project.directory / "dbt_packages"
    if not IS_FULL_RUN:
        shutil.rmtree(packages_directory)
        write_spine_project(tmp_path / "spine")
        (tmp_path / "spine" / "dbt_packages").rename(packages_directory)
    write_city(tmp_path / "snapshots", CitySpec("ashby"))

    project.load(tmp_path / "snapshots")
    assert project.query("select sum(listings) from metrics.latest_room_types") == project.query(
        "select count(*) from gold.fct_occupancy join gold.dim_snapshot using (snapshot_key) "
        "where is_latest"
    )
    [record] = map(Release.load, (project.home / "releases").glob("*.json"))
    assert "unique_key_latest_room_types" in " ".join(test["name"] for test in record.tests)
    if IS_CHECKOUT:
        assert record.commit.removesuffix("-dirty") == get_head_commit()

    # As in a fresh clone of the user's project, which must install the complete package.
    shutil.rmtree(packages_directory)
    project.run("docs", "--out", tmp_path / "site")
    page = (tmp_path / "site" / "index.html").read_text()
    assert "model.my_project.latest_room_types" in page
    assert "model.staylake.market_trends" in page
    assert '"send_anonymous_usage_stats": false' in page
