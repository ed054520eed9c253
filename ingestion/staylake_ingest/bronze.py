"""Bronze: one immutable, all-text Parquet file per archived file and set of declared columns."""

import hashlib
import uuid
from collections.abc import Iterable
from pathlib import Path

import yaml

from staylake_ingest.archive import Archive, ManifestEntry
from staylake_ingest.errors import StaylakeError
from staylake_ingest.names import KINDS, encode_path_segment
from staylake_ingest.threads import map_in_threads

# Increment this when the same file would give different Parquet: every file id then changes.
READER_VERSION = 3
_PARTITION_COLUMNS = ("city", "snapshot_date", "file_id")

BronzeSchema = dict[str, dict[str, str]]
"""For each file kind, the declared columns and their value types (`holds` in _sources.yml)."""


def read_schema(sources_file: Path) -> BronzeSchema:
    try:
        sources = yaml.load(sources_file.read_bytes(), yaml.CSafeLoader)["sources"]
    except yaml.YAMLError as error:
        raise StaylakeError(f"{sources_file} is not valid YAML: {error}") from error
    return {
        table["name"]: {
            column["name"]: column.get("config", {}).get("meta", {}).get("holds", "text")
            for column in table["columns"]
            if column["name"] not in _PARTITION_COLUMNS
        }
        for source in sources
        if source["name"] == "bronze"
        for table in source["tables"]
        if table["name"] in KINDS
    }


def get_file_id(entry: ManifestEntry, schema: BronzeSchema) -> str:
    """Covers everything that determines the Parquet file's content."""
    schema_hash = _compute_hash(READER_VERSION, schema[entry.kind])
    return schema_hash[:6] + _compute_hash(entry.sha256, entry.encoding, entry.day_order)[:10]


def get_bronze_path(entry: ManifestEntry, schema: BronzeSchema) -> str:
    return (
        f"bronze/{entry.kind}/city={encode_path_segment(entry.city)}"
        f"/snapshot_date={entry.snapshot_date}/file_id={get_file_id(entry, schema)}/data.parquet"
    )


def add_bronze_file(archive: Archive, parquet: Path, path: str) -> None:
    """Never replaces a file: a build may be reading it."""
    if archive.storage.has_file(path):
        parquet.unlink()
    else:
        archive.storage.move_file(parquet, path, is_rebuildable=True)


def ensure_bronze(archive: Archive, schema: BronzeSchema, entries: Iterable[ManifestEntry]) -> None:
    """Writes the entries' missing Parquet files from the archive. Deletes nothing."""
    existing_paths = {p for kind in schema for p in archive.storage.list_files(f"bronze/{kind}")}
    missing = [entry for entry in entries if get_bronze_path(entry, schema) not in existing_paths]
    if not missing:
        return
    from staylake_ingest.reader import ReadOptions, convert_file  # Deferred: imports pyarrow.

    with archive.storage.create_scratch_directory("bronze") as scratch:

        def rebuild_file(entry: ManifestEntry) -> None:
            parquet = scratch / uuid.uuid4().hex
            options = ReadOptions(entry.encoding, entry.day_order)
            with archive.get_verified_file(entry.archive_path, entry.sha256) as file:
                try:
                    convert_file(file, parquet, schema, entry.snapshot_date, options)
                except StaylakeError as error:
                    raise StaylakeError(f"{entry.archive_path}: {error}") from error
            add_bronze_file(archive, parquet, get_bronze_path(entry, schema))

        with map_in_threads(rebuild_file, missing) as results:
            list(results)


def _compute_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()
