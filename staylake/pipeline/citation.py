"""Cites a release, which protects its data from expiry and from `prune`."""

from pathlib import Path

from staylake.core.formatting import format_count, format_list
from staylake.core.paths import Home
from staylake.core.release import Release, get_record_path
from staylake.core.release_state import acquire_retention_lock, clear_marker, set_marker
from staylake.engines import open_warehouse
from staylake.serving.published import find_release, is_synthetic

_MAX_CITY_NAMES = 10


def set_cited(
    home: Home, target: str, release_id: str | None, is_cited: bool
) -> tuple[Release, Path]:
    """Returns the release `release_id`, or the current one, and the path of its record."""
    directory = open_warehouse(home, target).state_directory
    release_id = find_release(home, target, release_id).id
    with acquire_retention_lock(directory):
        # Again, because the release may have expired while this waited for the lock.
        release = find_release(home, target, release_id)
        (set_marker if is_cited else clear_marker)(directory, release.id, "cited")
    return release, get_record_path(directory, release.id)


def format_citation(release: Release) -> str:
    # A record without versions was written by the one version that recorded none.
    software = f"staylake {release.versions.get('staylake', '0.1.0')}"
    if release.commit:
        software += f" (commit {release.commit})"
    cities = sorted({city for city, _ in release.snapshots})
    dates = sorted({date for _, date in release.snapshots})
    period = " to ".join(dict.fromkeys(dates[:1] + dates[-1:]))
    source = "Inside Airbnb (https://insideairbnb.com), CC BY 4.0"
    if is_synthetic(release):
        is_mixed = not all(file.is_generated for file in release.files)
        source = "synthetic sample data" + (f", and {source}" if is_mixed else "")
    return (
        f"{software}. Release {release.id}, built {release.created_at} UTC from "
        f"{format_count(len(release.snapshots), 'snapshot')} of "
        f"{format_list(cities, _MAX_CITY_NAMES)}, dated {period}. Data: {source}."
    )
