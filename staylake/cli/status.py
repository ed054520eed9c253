"""`staylake status`"""

import argparse

from staylake.cli.arguments import add_target_argument
from staylake.cli.tables import print_table
from staylake.core.paths import Home
from staylake.core.release import Release, Snapshot, group_by_snapshot
from staylake.core.release_state import has_marker, list_stored_release_ids
from staylake.core.run_log import read_latest_runs
from staylake.engines import Warehouse, open_warehouse
from staylake.pipeline.freshness import format_overdue_warning
from staylake.pipeline.rollback import get_pause_notice
from staylake_ingest.archive import Archive, ManifestEntry

_MAX_DETAIL_LENGTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_target_argument(parser)
    parser.add_argument("--runs", type=int, default=10, help="past runs to show (default: 10)")


def main(args: argparse.Namespace) -> int:
    home = Home.from_environment()
    files = Archive(home.storage).read_manifest()
    warehouse = open_warehouse(home, args.target)
    release = warehouse.get_current_release()
    print(f"Lake: {home.root}")
    if any(file.is_generated for file in files):
        print("It holds synthetic sample data.")
    if release:
        print(f"Published: release {release.id}, of {release.created_at} UTC")
    else:
        print("Published: nothing yet. Try `staylake run`, or `staylake demo`.")
    if notice := get_pause_notice(warehouse):
        print(notice)
    if files:
        _print_snapshots(group_by_snapshot(files), release)
    if warning := format_overdue_warning(files):
        print(f"\n{warning}")
    if release:
        _print_releases(warehouse, release)
    if runs := read_latest_runs(home, args.runs):
        print_table(
            ["Started (UTC)", "Command", "Target", "Outcome", "Detail"],
            [
                [run.started_at, run.command, run.target, run.outcome, _extract_detail(run.message)]
                for run in runs
            ],
        )
    return 0


def _print_snapshots(
    archived: dict[Snapshot, list[ManifestEntry]], release: Release | None
) -> None:
    published = release.snapshots if release else {}
    city_dates: dict[str, list[str]] = {}
    for city, date in archived:
        city_dates.setdefault(city, []).append(date)
    print_table(
        ["City", "Archived", "Published", "First", "Latest"],
        [
            [city, len(dates), sum((city, d) in published for d in dates), min(dates), max(dates)]
            for city, dates in city_dates.items()
        ],
    )
    unpublished_rows = []
    for snapshot, files in archived.items():
        if files[0].is_excluded:
            is_published = snapshot in published
            state = "excluded, but published until the next build" if is_published else "excluded"
        elif files == published.get(snapshot):
            continue
        elif release and snapshot in release.held_back:
            state = "held back by the audit"
        else:
            state = "changed since it was published" if snapshot in published else "not published"
        unpublished_rows.append([*snapshot, state])
    has_exclusions = any(state == "excluded" for *_, state in unpublished_rows)
    if unpublished_rows and (release or has_exclusions):
        print_table(["City", "Snapshot", "State"], unpublished_rows)


def _print_releases(warehouse: Warehouse, current: Release) -> None:
    directory, rows = warehouse.state_directory, []
    for release_id in reversed(list_stored_release_ids(directory)):
        states = {
            "current": release_id == current.id,
            "previous": release_id == current.previous_id,
            "cited": has_marker(directory, release_id, "cited"),
        }
        rows.append([release_id, ", ".join(name for name, applies in states.items() if applies)])
    print_table(["Stored release", "State"], rows)


def _extract_detail(message: str) -> str:
    """Returns the last line that names a failed test or snapshot, or else the first line."""
    lines = message.splitlines() or [""]
    failures = [line for line in lines if line.startswith(("Held back", "Failed", "Error"))]
    return (failures[-1] if failures else lines[0])[:_MAX_DETAIL_LENGTH]
