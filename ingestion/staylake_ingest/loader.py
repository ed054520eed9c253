"""Stores incoming files in the archive and bronze, each atomically."""

import shutil
import uuid
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import UTC, date, datetime, timedelta
from itertools import groupby
from pathlib import Path

from staylake_ingest import conflicts
from staylake_ingest.archive import Archive, ManifestEntry, compute_sha256, select_current_entries
from staylake_ingest.bronze import BronzeSchema, add_bronze_file, get_bronze_path
from staylake_ingest.errors import StaylakeError
from staylake_ingest.limits import MAX_FILE_BYTES, format_size
from staylake_ingest.names import KIND_BY_SITE_FILE_NAME, KINDS, escape_control_characters
from staylake_ingest.outcome import IngestOutcome
from staylake_ingest.reader import ReadOptions, convert_file
from staylake_ingest.threads import map_in_threads


@dataclass(frozen=True)
class IncomingFile:
    path: Path
    origin: str
    """The path or URL, for messages."""
    city: str
    snapshot_date: str
    country: str | None = None
    region_path: str | None = None
    is_generated: bool = False


@dataclass(frozen=True)
class LoadOptions:
    read_options: ReadOptions
    kinds: Collection[str] = KINDS
    allow_fewer_columns: bool = False
    on_new_file: Callable[[], object] | None = None
    """Called from a worker thread before each new file is converted."""


@dataclass(frozen=True)
class _Candidate:
    file: IncomingFile
    entry: ManifestEntry
    copy: Path | None = None
    """In the scratch directory, beside its Parquet file. None if the file is already archived."""
    observed_date: date | None = None


class Loader:
    def __init__(
        self, archive: Archive, schema: BronzeSchema, options: LoadOptions, scratch: Path
    ) -> None:
        self.archive, self.scratch, self.outcome = archive, scratch, IngestOutcome()
        self._schema, self._options = schema, options
        self._archived_paths = archive.list_paths()
        self._entries_by_city: dict[str, list[ManifestEntry]] = {}
        for entry in archive.read_entries():
            self._entries_by_city.setdefault(entry.city, []).append(entry)

    def get_entries(self) -> list[ManifestEntry]:
        return [entry for entries in self._entries_by_city.values() for entry in entries]

    def get_archived_files(self, city: str, snapshot_date: str) -> list[ManifestEntry]:
        """The snapshot's entries, including superseded ones, but not those of missing files."""
        return [
            entry
            for entry in self._entries_by_city.get(city, [])
            if entry.snapshot_date == snapshot_date and entry.archive_path in self._archived_paths
        ]

    def report_failure(self, file: IncomingFile, cause: object) -> None:
        """No build reads an excluded snapshot, so its failures are only warnings."""
        if self._is_excluded(file):
            self.outcome.add_warning(file.origin, f"{cause} (the snapshot is excluded)")
        else:
            self.outcome.add_failure(file.origin, cause)

    def load_files(self, files: Iterable[IncomingFile]) -> bool:
        """Returns whether the archive now has every file.

        A city's files are stored after all of them are read, because they are checked together.
        """
        # Largest first, so that the threads finish together. The city with the most files takes
        # longest to store, so it goes first, and is stored while the others are read.
        files = sorted(files, key=lambda file: -_get_size(file.path))
        cities = [city for city, _ in Counter(file.city for file in files).most_common()]
        files.sort(key=lambda file: cities.index(file.city))
        loaded_count = 0
        with map_in_threads(self._try_read_file, files) as results:
            for _, city_candidates in groupby(filter(None, results), lambda c: c.entry.city):
                partitions: dict[tuple[object, ...], list[_Candidate]] = {}
                for candidate in self._reject_conflicts(list(city_candidates)):
                    partitions.setdefault(_get_partition_key(candidate.entry), []).append(candidate)
                for key in sorted(partitions):
                    loaded_count += self._store_partition(partitions[key])
        return loaded_count == len(files)

    def _try_read_file(self, file: IncomingFile) -> _Candidate | None:
        copy = self.scratch / uuid.uuid4().hex
        try:
            candidate = self._find_archived_copy(file) or self._read_file(file, copy)
            if candidate.entry.kind in self._options.kinds:
                return candidate
        except (StaylakeError, OSError) as error:
            self.report_failure(file, error)
        _remove_copy(copy)
        return None

    def _find_archived_copy(self, file: IncomingFile) -> _Candidate | None:
        """Ignores an archived copy whose read option this run corrects."""
        byte_count, given = file.path.stat().st_size, vars(self._options.read_options)
        entries = [
            entry
            for entry in self.get_archived_files(file.city, file.snapshot_date)
            if entry.byte_count == byte_count
            and all(not v or getattr(entry, name) in (None, v) for name, v in given.items())
        ]
        sha256 = compute_sha256(file.path) if entries else None
        return next((_Candidate(file, e) for e in reversed(entries) if e.sha256 == sha256), None)

    def _read_file(self, file: IncomingFile, copy: Path) -> _Candidate:
        if file.path.stat().st_size > MAX_FILE_BYTES:
            raise StaylakeError(f"the file exceeds the limit of {format_size(MAX_FILE_BYTES)}")
        # Time zones east of UTC are up to one day ahead.
        if file.snapshot_date > str(datetime.now(UTC).date() + timedelta(days=1)):
            raise StaylakeError(f"the snapshot date {file.snapshot_date} is in the future")
        if self._options.on_new_file:
            self._options.on_new_file()
        # Only the copy is read from here on, since the original could change.
        shutil.copyfile(file.path, copy)
        summary = convert_file(
            copy,
            copy.with_suffix(".parquet"),
            self._schema,
            file.snapshot_date,
            self._options.read_options,
            KIND_BY_SITE_FILE_NAME.get(file.path.name),
        )
        entry = ManifestEntry(
            city=file.city,
            snapshot_date=file.snapshot_date,
            kind=summary.kind,
            is_summary=summary.is_summary,
            file_name=escape_control_characters(file.path.name),
            sha256=compute_sha256(copy),
            byte_count=copy.stat().st_size,
            row_count=summary.row_count,
            columns=summary.columns,
            country=file.country,
            is_generated=file.is_generated,
            is_excluded=self._is_excluded(file),
            ingested_at="",
            centre=summary.centre,
            region_path=file.region_path,
            **asdict(self._options.read_options),
        )
        return _Candidate(file, entry, copy, summary.observed_date)

    def _is_excluded(self, file: IncomingFile) -> bool:
        entries = self._entries_by_city.get(file.city, [])
        return any(e.is_excluded and e.snapshot_date == file.snapshot_date for e in entries)

    def _reject_conflicts(self, candidates: list[_Candidate]) -> list[_Candidate]:
        archived = select_current_entries(self._entries_by_city.get(candidates[0].entry.city, []))
        observed_dates = {c.entry: c.observed_date for c in candidates if c.observed_date}
        causes = conflicts.find_misplaced_files([c.entry for c in candidates], archived)
        causes |= conflicts.find_repeated_files(observed_dates, archived)
        accepted = []
        for candidate in candidates:
            if candidate.copy and candidate.entry in causes:
                self._reject_candidate(candidate, causes[candidate.entry])
            else:
                accepted.append(candidate)
        return accepted

    def _reject_candidate(self, candidate: _Candidate, cause: object) -> None:
        self.report_failure(candidate.file, cause)
        if candidate.copy:
            _remove_copy(candidate.copy)

    def _store_partition(self, candidates: list[_Candidate]) -> int:
        """Archives all candidates and makes one current. Returns how many the archive now has."""
        *others, selected = sorted(candidates, key=self._get_precedence)
        previous = self._get_current_entry(selected.entry)
        if previous and not self._options.allow_fewer_columns:
            declared_columns = self._schema[previous.kind]
            if cause := conflicts.find_lost_columns(selected.entry, previous, declared_columns):
                for candidate in candidates:
                    self._reject_candidate(candidate, cause)
                return 0
        loaded_count = 0
        for candidate in (*others, selected):
            try:
                self._store_candidate(candidate, selected)
                loaded_count += 1
            except (StaylakeError, OSError) as error:
                self._reject_candidate(candidate, error)
        if previous and loaded_count == len(candidates):
            self._report_replacement(previous, selected)
        return loaded_count

    def _store_candidate(self, candidate: _Candidate, selected: _Candidate) -> None:
        current = self._get_current_entry(candidate.entry)
        entry = replace(candidate.entry, country=candidate.entry.country or candidate.file.country)
        if not candidate.copy and (candidate is not selected or entry == current):
            self.outcome.unchanged_count += 1
            return
        entry = replace(entry, ingested_at=_get_timestamp_after(current))
        if candidate.copy:
            parquet = candidate.copy.with_suffix(".parquet")
            add_bronze_file(self.archive, parquet, get_bronze_path(entry, self._schema))
            self.archive.add_file(candidate.copy, entry.archive_path, entry.sha256)
        self.archive.write_record(entry, self.scratch)
        self._archived_paths.add(entry.archive_path)
        self._entries_by_city.setdefault(entry.city, []).append(entry)
        self.outcome.stored_count += 1
        if candidate is not selected:
            message = f"{candidate.file.origin} is archived; {selected.file.origin} is used."
            print(escape_control_characters(message))
        self._warn_about_fewer_columns(entry)

    def _report_replacement(self, previous: ManifestEntry, selected: _Candidate) -> None:
        if previous.sha256 != selected.entry.sha256:
            message = f"{selected.file.origin} supersedes {previous.archive_path}."
            print(escape_control_characters(message))

    def _warn_about_fewer_columns(self, stored: ManifestEntry) -> None:
        entries = self.get_archived_files(stored.city, stored.snapshot_date)
        entries = [entry for entry in entries if entry.kind == stored.kind]
        if cause := conflicts.compare_with_summary(entries, self._schema[stored.kind]):
            self.outcome.add_warning(f"{stored.city} {stored.snapshot_date}", cause)

    def _get_current_entry(self, entry: ManifestEntry) -> ManifestEntry | None:
        key, entries = _get_partition_key(entry), self._entries_by_city.get(entry.city, [])
        current = select_current_entries(e for e in entries if _get_partition_key(e) == key)
        return current[0] if current else None

    def _get_precedence(self, candidate: _Candidate) -> tuple[int, bool, bool, str, str]:
        """The most declared columns, then the site's file name, then the newest file."""
        entry, file = candidate.entry, candidate.file
        column_count = len(self._schema[entry.kind].keys() & entry.columns)
        has_site_name, is_new = file.path.name in KIND_BY_SITE_FILE_NAME, bool(candidate.copy)
        return column_count, has_site_name, is_new, entry.ingested_at, file.origin


def _get_partition_key(entry: ManifestEntry) -> tuple[str, bool, bool, str]:
    """Files of one city with equal keys supersede each other.

    Sorts listings first, and a detailed file before its summary, for a concurrent build.
    """
    return entry.snapshot_date, entry.kind != "listings", entry.is_summary, entry.kind


def _get_timestamp_after(entry: ManifestEntry | None) -> str:
    """The current time, unless the clock of the machine that wrote `entry` was ahead."""
    timestamp = datetime.now(UTC)
    if entry:
        earliest = datetime.fromisoformat(entry.ingested_at) + timedelta(microseconds=1)
        timestamp = max(timestamp, earliest)
    return timestamp.isoformat(timespec="microseconds")


def _get_size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def _remove_copy(copy: Path) -> None:
    for path in (copy, copy.with_suffix(".parquet")):
        with suppress(OSError):  # A file that stays is removed with the scratch directory.
            path.unlink()
