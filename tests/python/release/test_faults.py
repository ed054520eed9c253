"""Builds and rollbacks that are killed, interrupted or run out of disk."""

import resource
import shutil
import signal
import subprocess
import sys
from itertools import count

import pytest

from lakes import SpineLake, assert_same_contents, restore_sigint_handler
from releases import get_warehouse
from staylake.sample import FULL_SET, CitySpec, list_quarterly_dates, write_city

CITY = CitySpec("alba", listings=40, dates=list_quarterly_dates("2024-03-15", 2), files=FULL_SET)
SNAPSHOTS = "select count(*) from gold.fct_city_snapshots"

# Exits, with no clean-up, just before its nth change to a file in the lake.
EXIT_HOOK = """
import os, sys
changes, home = iter(range(int(sys.argv[1]))), os.environ["STAYLAKE_HOME"]
def count_change(event, details):
    writes = event == "open" and details[2] & (os.O_WRONLY | os.O_RDWR)
    if (writes or event in ("os.rename", "os.remove")) and str(details[0]).startswith(home):
        if "/runs/" not in str(details[0]) and next(changes, None) is None:
            os._exit(9)
sys.addaudithook(count_change)
"""
ROLLBACK = EXIT_HOOK + "from staylake.cli import main; sys.exit(main(['rollback']))"
PUBLISH = f"""{EXIT_HOOK}
from staylake.core.paths import Home
from staylake.core.release import Release
from staylake.engines import open_warehouse
warehouse = open_warehouse(Home.from_environment())
warehouse.publish(Release.load(warehouse.state_directory / "candidate.json"))
"""


@pytest.fixture(scope="module")
def states(tmp_path_factory):
    """The same lake before and after its second build, and that build's result."""
    directory = tmp_path_factory.mktemp("faults")
    lake = SpineLake(directory / "lake")
    write_city(directory / "first", CITY, CITY.dates[:1])
    write_city(directory / "second", CITY, CITY.dates[1:])
    lake.load(directory / "first")
    lake.run("ingest", "--from", directory / "second")
    shutil.copytree(lake.home, directory / "before")
    lake.run("build")
    shutil.copytree(lake.home, directory / "after")

    def restore_state(state):
        shutil.rmtree(lake.home)
        shutil.copytree(directory / state, lake.home)

    return lake, restore_state, lake.read_contents()


def count_served_snapshots(lake):
    """Checks that the published file is whole, and is the release that staylake says it is."""
    release = get_warehouse(lake).get_current_release()
    assert lake.query("select release_id from audit.release") == [(release.id,)]
    assert lake.query(SNAPSHOTS) == [(len(release.snapshots),)]
    return len(release.snapshots)


def run_until_exit(lake, script, change_count):
    done = subprocess.run([sys.executable, "-c", script, str(change_count)], env=lake.env)
    assert done.returncode in (0, 9)
    return done.returncode == 9


def test_a_rollback_killed_at_any_point_leaves_one_whole_release(states):
    lake, restore_state, _ = states
    for change_count in count():
        restore_state("after")
        if not run_until_exit(lake, ROLLBACK, change_count):
            break
        if count_served_snapshots(lake) == 2:
            lake.run("rollback")
        assert count_served_snapshots(lake) == 1
    assert change_count > 8


def test_a_publish_killed_at_any_point_leaves_one_whole_release(states):
    lake, restore_state, expected = states
    restore_state("after")
    warehouse = get_warehouse(lake)
    new = warehouse.get_current_release()
    candidate = warehouse.get_database_path(new.id).read_bytes()
    for change_count in count():
        restore_state("before")
        new.save(lake.home / "candidate.json")
        (lake.home / "candidate" / "staylake.duckdb").write_bytes(candidate)
        if not run_until_exit(lake, PUBLISH, change_count):
            break
        assert count_served_snapshots(lake) == 1
    assert change_count > 10
    assert_same_contents(lake.read_contents(), expected)


def test_after_kills_an_interrupt_and_a_full_disk_the_next_build_gives_the_same_result(states):
    lake, restore_state, expected = states
    restore_state("before")
    # Each step announces itself with a line, so the kills land in different steps.
    for lines, signal_number in [(1, signal.SIGKILL), (2, signal.SIGINT), (3, signal.SIGKILL)]:
        with subprocess.Popen(
            lake.build_command("build"),
            env=lake.env,
            stderr=subprocess.PIPE,
            text=True,
            preexec_fn=restore_sigint_handler,
        ) as build:
            for _ in range(lines):
                build.stderr.readline()
            build.send_signal(signal_number)
            stderr = build.communicate()[1]
        assert build.returncode == (130 if signal_number == signal.SIGINT else -9), stderr
        assert "Traceback" not in stderr
        assert count_served_snapshots(lake) == 1

    for size_limit in (100_000, lake.database.stat().st_size):
        lake.run(
            "build",
            succeeds=False,
            preexec_fn=lambda size_limit=size_limit: resource.setrlimit(
                resource.RLIMIT_FSIZE, (size_limit, size_limit)
            ),
        )
        assert count_served_snapshots(lake) == 1

    lake.run("build")
    assert_same_contents(lake.read_contents(), expected)
    lake.run("verify")


def test_the_archive_alone_rebuilds_the_same_gold_and_metrics(states, tmp_path):
    original, restore_state, expected = states
    lake = SpineLake(tmp_path / "lake")
    restore_state("after")
    shutil.copytree(original.home / "archive", lake.home / "archive")
    lake.run("build")
    assert_same_contents(lake.read_contents(), expected)
