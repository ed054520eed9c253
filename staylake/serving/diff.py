"""Compares the served relations of two releases, and separates restatements from new data."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection

from staylake.core.formatting import format_count
from staylake.core.paths import Home
from staylake.core.release import Release, Snapshot
from staylake.engines import open_warehouse
from staylake.serving.published import (
    Relation,
    attach_database,
    find_release,
    list_declared_keys,
    list_served_relations,
    open_empty_database,
)
from staylake.serving.relation_diff import Partition, RelationComparison, RowChanges
from staylake_ingest.errors import StaylakeError

_FINGERPRINT_COLUMN = "partition_fingerprint"


@dataclass(frozen=True)
class SnapshotChanges:
    new: set[Snapshot]
    extended: set[Snapshot]
    """Snapshots that gained a kind of file, such as a calendar."""
    corrected: set[Snapshot]
    withdrawn: set[Snapshot]

    @classmethod
    def compute(cls, old: Release | None, new: Release) -> SnapshotChanges:
        before, after = _get_file_hashes(old), _get_file_hashes(new)
        common = before.keys() & after.keys()
        return cls(
            new=after.keys() - before.keys(),
            extended={each for each in common if after[each].keys() - before[each].keys()},
            corrected={each for each in common if before[each].items() - after[each].items()},
            withdrawn=before.keys() - after.keys(),
        )


@dataclass(frozen=True)
class SchemaChange:
    relation: str
    description: str
    columns: list[str] = field(default_factory=list)


@dataclass
class ReleaseDiff:
    old: Release | None
    new: Release
    snapshots: SnapshotChanges
    restated: list[RowChanges] = field(default_factory=list)
    """Changes to the rows of snapshots that the old release had."""
    appended: list[RowChanges] = field(default_factory=list)
    """Rows of new snapshots, and changes to the undated rows of their cities."""
    schema_changes: list[SchemaChange] = field(default_factory=list)
    unchanged_count: int = 0


def diff_stored_releases(
    home: Home, target: str, old_id: str | None, new_id: str | None, names: Collection[str] = ()
) -> ReleaseDiff:
    """`new_id` defaults to the current release, and `old_id` to the release before `new_id`."""
    new = find_release(home, target, new_id)
    if (old_id := old_id or new.previous_id) is None:
        raise StaylakeError(f"release {new.id} is the first, so there is none to compare it with")
    old = find_release(home, target, old_id)
    get_path = open_warehouse(home, target).get_database_path
    return compare_releases((old, get_path(old.id)), (new, get_path(new.id)), names)


def compare_releases(
    old: tuple[Release, Path] | None, new: tuple[Release, Path], names: Collection[str] = ()
) -> ReleaseDiff:
    """`old` and `new` are a record and its DuckDB file. `names` limits the relations compared."""
    old_release = old[0] if old else None
    diff = ReleaseDiff(old_release, new[0], SnapshotChanges.compute(old_release, new[0]))
    # is_latest changes whenever a snapshot arrives, which restates no figure.
    ignored_columns = {_FINGERPRINT_COLUMN}
    if diff.snapshots.new or diff.snapshots.withdrawn:
        ignored_columns.add("is_latest")
    with open_empty_database() as connection:
        attach_database(connection, new[1], "new")
        is_same_file = bool(old and old[1] == new[1])
        if old and not is_same_file:
            attach_database(connection, old[1], "old")
        new_relations = _index_relations(connection, "new")
        if is_same_file:
            diff.unchanged_count = len(new_relations)
            return diff
        old_relations = _index_relations(connection, "old")
        keys = [_read_keys(connection, database) for database in ("new", "old")]
        for name in _select_names(old_relations.keys() | new_relations.keys(), names):
            before, after = old_relations.get(name), new_relations.get(name)
            if after is None:
                diff.schema_changes.append(SchemaChange(name, "removed"))
                continue
            declared_keys = [each[name] for each in keys if name in each]
            comparison = RelationComparison(
                connection, (before, after), declared_keys, ignored_columns
            )
            if old and before is None:
                row_count = sum(count for count, _ in comparison.new_checksums.values())
                description = f"added, with {format_count(row_count, 'row')}"
                diff.schema_changes.append(SchemaChange(name, description))
                continue
            column_changes = _compare_columns(name, before, after) if before else []
            diff.schema_changes += column_changes
            has_row_changes = _add_row_changes(diff, comparison)
            diff.unchanged_count += not (has_row_changes or column_changes)
    return diff


def _add_row_changes(diff: ReleaseDiff, comparison: RelationComparison) -> bool:
    """Returns whether any row differs."""
    added_snapshots = diff.snapshots.new | diff.snapshots.extended
    cities = {city for city, _ in added_snapshots}
    old, new = comparison.old_checksums, comparison.new_checksums

    def is_appended(partition: Partition) -> bool:
        if diff.old is None:
            return True
        if not partition.snapshot_date:
            return partition.city in cities if partition.city else bool(cities)
        if partition not in old:
            return partition in added_snapshots
        # A relation that holds only each city's latest snapshot drops the one before.
        return (
            partition not in new
            and partition.city in cities
            and partition not in diff.snapshots.withdrawn
            and sum(each.city == partition.city for each in old) == 1
        )

    restated = comparison.count_changes(lambda partition: not is_appended(partition))
    appended = comparison.count_changes(is_appended)
    for changes, section in ((restated, diff.restated), (appended, diff.appended)):
        if changes.partitions:
            section.append(changes)
    return bool(restated.partitions or appended.partitions)


def _compare_columns(name: str, old: Relation, new: Relation) -> list[SchemaChange]:
    before, after = (
        {each.name: each.type for each in side.columns if each.name != _FINGERPRINT_COLUMN}
        for side in (old, new)
    )
    columns = {
        "columns added": [each for each in after if each not in before],
        "columns removed": [each for each in before if each not in after],
        "types changed": [
            f"{each} ({before[each]} to {after[each]})"
            for each in after
            if before.get(each, after[each]) != after[each]
        ],
    }
    return [SchemaChange(name, change, names) for change, names in columns.items() if names]


def _get_file_hashes(release: Release | None) -> dict[Snapshot, dict[str, str]]:
    snapshots = release.snapshots if release else {}
    return {key: {file.kind: file.sha256 for file in files} for key, files in snapshots.items()}


def _index_relations(connection: DuckDBPyConnection, database: str) -> dict[str, Relation]:
    relations = list_served_relations(connection, database=database)
    return {each.qualified_name: each for each in relations}


def _select_names(available: set[str], requested: Collection[str]) -> list[str]:
    """Returns qualified names, metrics first. A name in `requested` may omit its schema."""
    for name in requested:
        if not any(name in (each, each.partition(".")[2]) for each in available):
            raise StaylakeError(f"neither release has a relation {name!r} in gold or metrics")
    selected = [
        name
        for name in available
        if not requested or name in requested or name.partition(".")[2] in requested
    ]
    return sorted(selected, key=lambda name: (not name.startswith("metrics."), name))


def _read_keys(connection: DuckDBPyConnection, database: str) -> dict[str, list[str]]:
    """Maps relations to their key columns. A primary key takes precedence over a unique key."""
    keys = reversed(list_declared_keys(connection, database))
    return {f"{key.schema}.{key.relation}": key.columns for key in keys if key.type != "foreign"}
