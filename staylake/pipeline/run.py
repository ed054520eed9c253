"""The whole pipeline in one process: ingest, build, and write the dashboard."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from staylake.core.paths import Home
from staylake.core.redaction import redact
from staylake.core.run_log import RunLog
from staylake.pipeline import finalization
from staylake.pipeline.build import BuildOptions, run_build
from staylake.pipeline.dbt_preloader import create_dbt_preloader
from staylake.pipeline.ingest import IngestOptions, ingest_snapshots
from staylake_ingest.archive import Archive
from staylake_ingest.errors import StaylakeError


@contextmanager
def start_alerted_run(home: Home, target: str) -> Iterator[RunLog]:
    """Yields the log of a new run, and mails the outcome when the block ends."""
    log = RunLog.start(home, "run", target)
    try:
        yield log
    except Exception as error:
        finalization.record_failure(log, str(error))
        try:
            finalization.send_alert(home, log)
        except StaylakeError as mail_error:
            # Raising it would hide the run's own error.
            print(f"error: {mail_error}", file=sys.stderr)
        raise
    finalization.send_alert(home, log)


def ingest_and_build(
    home: Home, log: RunLog, ingest_options: IngestOptions, build_options: BuildOptions
) -> None:
    """A file that fails to load is recorded in `log`, and does not block the other files."""
    with log.step("ingest"), create_dbt_preloader() as preload_dbt:
        outcome = ingest_snapshots(home, ingest_options, on_new_file=preload_dbt)
    failures = outcome.failures
    log.run.ingest_warnings += map(redact, outcome.warnings)
    try:
        if failures and not Archive(home.storage).read_manifest():
            raise StaylakeError("no file loaded, so there is nothing to build")
        run_build(home, log, replace(build_options, is_unattended=True))
    except Exception as error:
        finalization.record_failure(log, str(error))
        raise
    finally:
        finalization.record_failed_files(log, failures)


def get_demo_home(home: Home) -> Home:
    """The demo has its own home and local storage, so synthetic cities never join real ones."""
    return Home(home.root / "demo", str(home.root / "demo"))


def build_demo(home: Home, log: RunLog) -> None:
    from staylake.sample import write_sample

    with TemporaryDirectory() as directory:
        with create_dbt_preloader() as preload_dbt:
            preload_dbt()
            write_sample(Path(directory), process_count=2)
        ingest_and_build(home, log, IngestOptions(source=Path(directory)), BuildOptions())
