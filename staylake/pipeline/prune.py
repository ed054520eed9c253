"""Removes old releases, unused engine objects and unused bronze files, on request."""

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from staylake.core.bronze_leases import read_leased_paths
from staylake.core.formatting import format_count
from staylake.core.paths import SOURCES_FILE, Home
from staylake.core.release import Release, get_record_path
from staylake.core.release_state import acquire_retention_lock, list_stored_release_ids
from staylake.core.run_log import RunLog
from staylake.engines import TARGETS, UnusedObject, open_warehouse
from staylake.pipeline import retention
from staylake.pipeline.lock import acquire_build_lock
from staylake_ingest.archive import Archive, ManifestEntry
from staylake_ingest.bronze import get_bronze_path, read_schema


@dataclass(frozen=True)
class PrunePlan:
    kept_release_ids: list[str]
    descriptions: list[str]
    """One for each item to remove."""


def prune_lake(
    home: Home, target: str, keep_count: int, confirm: Callable[[PrunePlan], bool]
) -> int:
    """Removes nothing unless `confirm` returns True. Returns the number of items removed."""
    warehouse, archive = open_warehouse(home, target), Archive(home.storage)
    directory = warehouse.state_directory
    with ExitStack() as locks:
        state_directories = []
        # The builds of every target read bronze.
        for each in map(partial(open_warehouse, home), TARGETS):
            if each.state_directory.is_dir():
                locks.enter_context(acquire_build_lock(each))
                locks.enter_context(acquire_retention_lock(each.state_directory))
                state_directories.append(each.state_directory)
        kept_ids = retention.list_rollback_chain(warehouse, keep_count)
        old_releases: dict[str, UnusedObject] = {}
        engine_objects: list[UnusedObject] = []
        # Without a current release (its pointer may be lost), no release is known to be old.
        if kept_ids:
            kept_ids = retention.add_cited_releases(directory, kept_ids)
            old_releases = retention.find_old_releases(directory, kept_ids)
            engine_objects = retention.find_engine_objects(warehouse, kept_ids)
        used_files = [
            file
            for state_directory in state_directories
            for release in _load_remaining_releases(state_directory, set(old_releases))
            for file in release.files
        ]
        bronze_paths = _find_unused_bronze(archive, used_files)
        objects = [*old_releases.values(), *engine_objects]
        descriptions = [*(each.description for each in objects), *sorted(bronze_paths)]
        if not confirm(PrunePlan(kept_ids, descriptions)):
            return 0
        log = RunLog.start(home, "prune", target)
        with log.step("remove"):
            for unused in objects:
                unused.remove()
            # Another home may have started a build while `confirm` waited for the user.
            bronze_paths -= read_leased_paths(archive.storage)
            for path in bronze_paths:
                archive.storage.remove(path)
    removed_count = len(objects) + len(bronze_paths)
    log.finish("pruned", f"Removed {format_count(removed_count, 'item')}.")
    return removed_count


def _load_remaining_releases(state_directory: Path, removed_ids: set[str]) -> list[Release]:
    release_ids = set(list_stored_release_ids(state_directory)) - removed_ids
    return [Release.load(get_record_path(state_directory, each)) for each in release_ids]


def _find_unused_bronze(archive: Archive, used_files: list[ManifestEntry]) -> set[str]:
    """Returns the files that no current archive entry, `used_files` entry or lease refers to."""
    storage, schema = archive.storage, read_schema(SOURCES_FILE)
    # Listed first, so that the files of a concurrent ingest are not taken for unused.
    paths = {path for kind in schema for path in storage.list_files(f"bronze/{kind}")}
    paths -= {get_bronze_path(file, schema) for file in [*archive.read_manifest(), *used_files]}
    return {path for path in paths - read_leased_paths(storage) if path.endswith(".parquet")}
