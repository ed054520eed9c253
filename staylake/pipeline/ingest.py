"""The ingest step: downloads snapshots, or imports them from disk, into the archive and bronze."""

import codecs
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from staylake.core.paths import SOURCES_FILE, Home
from staylake_ingest.archive import Archive
from staylake_ingest.bronze import read_schema
from staylake_ingest.errors import StaylakeError
from staylake_ingest.loader import Loader, LoadOptions
from staylake_ingest.local_files import import_files
from staylake_ingest.names import KINDS, normalize_city_name, parse_iso_date
from staylake_ingest.outcome import IngestOutcome
from staylake_ingest.reader import ReadOptions
from staylake_ingest.selection import Selection

__all__ = ["IngestOptions", "IngestOutcome", "get_default_cities", "ingest_snapshots"]


@dataclass(frozen=True)
class IngestOptions:
    """The options of `staylake ingest`. `ingest_snapshots` validates them."""

    cities: Sequence[str] = ()
    """Empty selects the configured cities for a download, and every city for an import."""
    source: Path | None = None
    """The file or directory to import. None downloads from the site."""
    dates: Sequence[str] = ()
    since: str | None = None
    kinds: Sequence[str] = KINDS
    encoding: str | None = None
    day_order: str | None = None
    allow_fewer_columns: bool = False


def get_default_cities() -> list[str]:
    from staylake.core.settings import Config  # Deferred: an import from disk needs no config.

    return Config.load().cities or ["melbourne"]


def ingest_snapshots(
    home: Home, options: IngestOptions, on_new_file: Callable[[], object] | None = None
) -> IngestOutcome:
    """A file that fails is reported in the outcome, and does not stop the others.

    `on_new_file` is called from a worker thread before each new file is converted.
    """
    selection, archive = _build_selection(options), Archive(home.storage)
    load_options = LoadOptions(
        _build_read_options(options), selection.kinds, options.allow_fewer_columns, on_new_file
    )
    with archive.storage.create_scratch_directory("archive") as scratch:
        loader = Loader(archive, read_schema(SOURCES_FILE), load_options, scratch)
        if options.source:
            import_files(options.source, selection, loader)
        else:
            # Deferred: requests and rich are slow to import, and an import needs neither.
            from staylake_ingest.download import download_snapshots

            download_snapshots(selection, loader)
    outcome = loader.outcome
    print(
        f"Files: {outcome.stored_count} stored, {outcome.unchanged_count} already archived, "
        f"{len(outcome.failures)} failed.",
        flush=True,
    )
    return outcome


def _build_selection(options: IngestOptions) -> Selection:
    if unknown := [kind for kind in options.kinds if kind not in KINDS]:
        raise StaylakeError(f"--only takes some of {','.join(KINDS)}, not {unknown[0]!r}")
    cities = options.cities or ([] if options.source else get_default_cities())
    return Selection(
        cities=list(dict.fromkeys(map(normalize_city_name, cities))),
        dates=sorted(set(map(parse_iso_date, options.dates))),
        since=options.since and parse_iso_date(options.since),
        kinds=[kind for kind in KINDS if kind in options.kinds],
    )


def _build_read_options(options: IngestOptions) -> ReadOptions:
    if (options.encoding or options.day_order) and not options.source:
        raise StaylakeError("--encoding and --day-order are for files imported with --from")
    if not options.encoding:
        return ReadOptions(None, options.day_order)
    try:
        "a".encode(options.encoding)
    except LookupError, ValueError:
        raise StaylakeError(f"{options.encoding!r} is not a known text encoding") from None
    return ReadOptions(codecs.lookup(options.encoding).name, options.day_order)
