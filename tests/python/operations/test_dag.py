"""The DAG in a real Airflow, downloading from a fake site."""

import importlib.util
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from ingest.fake_site import FakeSite
from lakes import REPOSITORY
from staylake.sample import LISTINGS, CitySpec, write_city

# Not imported here: Airflow creates its home directory on import.
pytestmark = pytest.mark.skipif(
    not importlib.util.find_spec("airflow"), reason="the airflow extra is not installed"
)
ASHBY, BRAMPTON, CORBY = CitySpec("ashby"), CitySpec("brampton"), CitySpec("corby")
TASKS_AFTER_PLAN = [
    "build_model",
    "audit_model",
    "build_metrics",
    "audit_metrics",
    "publish",
    "report",
]


@pytest.fixture
def lake(dashboard_lake):
    return dashboard_lake


@pytest.fixture
def site():
    with FakeSite() as server:
        yield server


def serve_files(site, directory):
    for file in directory.rglob("listings.csv.gz"):
        path, snapshot = f"/{file.relative_to(directory)}", file.parents[1].relative_to(directory)
        if path not in site.files:
            site.files[path] = file.read_bytes()
            root = f"{site.url}/{snapshot.parent}/"
            site.list_in_catalog({"dataRoot": root, "publishDate": snapshot.name})


@pytest.fixture
def run_dag(lake, site, mailbox, tmp_path):
    """One Airflow process serves every run, since it is slow to start."""
    config, secrets_file, home = (
        tmp_path / "staylake.toml",
        tmp_path / "secrets.json",
        tmp_path / "airflow",
    )
    config.write_text('cities = ["ashby", "brampton", "corby"]')
    env = {name: value for name, value in lake.env.items() if not name.startswith("AIRFLOW")}
    env |= mailbox.env
    secrets = {"STAYLAKE_SMTP_PASSWORD": env.pop("STAYLAKE_SMTP_PASSWORD")}
    secrets_file.write_text(json.dumps({"staylake_secrets": json.dumps(secrets)}))
    env |= {
        "STAYLAKE_CATALOG_URL": site.url,
        "STAYLAKE_CONFIG": str(config),
        "AIRFLOW_HOME": str(home),
        "AIRFLOW__CORE__DAGS_FOLDER": str(REPOSITORY / "dags"),
        "AIRFLOW__CORE__DAGBAG_IMPORT_TIMEOUT": "0",
        "AIRFLOW__CORE__LOAD_EXAMPLES": "false",
        "AIRFLOW__METRICS__OTEL_ON": "false",
        "AIRFLOW__TRACES__OTEL_ON": "false",
        "AIRFLOW__SECRETS__BACKEND": "airflow.secrets.local_filesystem.LocalFilesystemBackend",
        "AIRFLOW__SECRETS__BACKEND_KWARGS": json.dumps({"variables_file_path": str(secrets_file)}),
    }
    home.mkdir()
    reader, writer = os.pipe()
    command = [sys.executable, Path(__file__).with_name("dag_runner.py"), f"/dev/fd/{writer}"]
    with (
        (home / "output.log").open("w") as log,
        os.fdopen(reader) as responses,
        subprocess.Popen(
            command, env=env, stdin=subprocess.PIPE, stdout=log, stderr=log, pass_fds=[writer]
        ) as airflow,
    ):
        os.close(writer)

        def trigger_run():
            serve_files(site, tmp_path / "site")
            airflow.stdin.write(b"\n")
            airflow.stdin.flush()
            response = responses.readline()
            assert response, (home / "output.log").read_text()[-5000:]
            state, tasks = json.loads(response)
            return state, {name: tuple(task) for name, task in tasks.items()}

        yield trigger_run
        airflow.kill()


def test_daily_runs(run_dag, site, lake, mailbox, tmp_path, write_broken_snapshot, find_secret):
    files = tmp_path / "site"

    def count_snapshots():
        return dict(lake.query("select city, count(*) from gold.dim_snapshot group by 1"))

    # A success, with one download that needs a retry.
    for city in (ASHBY, BRAMPTON, CORBY):
        write_city(files, city, city.dates[:1])
    site.faults[f"corby/2024-03-15/{LISTINGS}"] = [400]
    state, tasks = run_dag()
    assert tasks.pop("ingest corby") == ("success", 2)
    assert (state, set(tasks.values())) == ("success", {("success", 1)})
    assert tasks.keys() >= {"ingest ashby", "ingest brampton", *TASKS_AFTER_PLAN}
    assert count_snapshots() == {"ashby": 1, "brampton": 1, "corby": 1}
    assert (lake.home / "report" / "index.html").exists()
    assert mailbox.pop_message()[0] == "staylake: published"

    # Nothing new.
    state, tasks = run_dag()
    assert (state, {tasks[name][0] for name in TASKS_AFTER_PLAN}) == ("success", {"skipped"})
    assert not mailbox.messages

    # A failed audit.
    write_broken_snapshot(files, ASHBY, ASHBY.dates[1])
    state, tasks = run_dag()
    assert (state, tasks["audit_model"]) == ("failed", ("failed", 1))
    assert tasks["publish"][0] == "upstream_failed"
    assert count_snapshots() == {"ashby": 1, "brampton": 1, "corby": 1}
    subject, text = mailbox.pop_message()
    assert subject == "staylake FAILED: nothing published"
    assert "few_listings_are_rejected" in text
    assert "ashby 2024-06-15" in text

    # Neither that snapshot nor a failed download blocks the third city.
    for city in (BRAMPTON, CORBY):
        write_city(files, city, city.dates[1:2])
    site.faults[f"brampton/2024-06-15/{LISTINGS}"] = [400] * 3
    state, tasks = run_dag()
    assert (state, tasks["ingest brampton"]) == ("failed", ("failed", 3))
    assert {tasks[name] for name in TASKS_AFTER_PLAN} == {("success", 1)}
    assert count_snapshots() == {"ashby": 1, "brampton": 1, "corby": 2}
    subject, text = mailbox.pop_message()
    assert subject == "staylake FAILED: snapshots held back, the rest published"
    assert "Held back: ashby 2024-06-15." in text
    assert "brampton" in text.split("Failed to load: ")[1].splitlines()[0]
    assert "  corby: 2024-06-15" in text

    # After a rollback, the failed download is ingested, and nothing is published.
    lake.run("rollback")
    state, tasks = run_dag()
    assert (state, tasks["plan"][0], tasks["publish"][0]) == ("success", "skipped", "skipped")
    assert count_snapshots() == {"ashby": 1, "brampton": 1, "corby": 1}
    assert (lake.home / "archive" / "brampton" / "2024-06-15").is_dir()
    subject, text = mailbox.pop_message()
    assert subject == "staylake: paused"
    assert "`staylake build`" in text

    for directory in (lake.home, tmp_path / "airflow"):
        assert find_secret(directory, mailbox.password) == []
