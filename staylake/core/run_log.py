"""One JSON file per run, rewritten after each step, so that a killed run is logged too."""

import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from staylake.core.atomic_io import read_json, write_json
from staylake.core.paths import Home
from staylake.core.redaction import redact


def get_utc_timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%d %H:%M:%S")


@dataclass
class Run:
    id: str
    command: str
    target: str
    started_at: str
    finished_at: str | None = None
    outcome: str = "unfinished"
    """At the end: published, up to date, paused, held back, files failed, dry run, rolled back,
    pruned, refused, failed or interrupted."""
    message: str = ""
    steps: list[dict[str, Any]] = field(default_factory=list)
    models: list[dict[str, Any]] = field(default_factory=list)
    tests: list[dict[str, Any]] = field(default_factory=list)
    ingest_warnings: list[str] = field(default_factory=list)


class RunLog:
    def __init__(self, home: Home, run: Run) -> None:
        self.run = run
        self._path = get_runs_directory(home) / f"{run.id}.json"

    @classmethod
    def start(cls, home: Home, command: str, target: str) -> RunLog:
        timestamp = datetime.now(UTC).strftime("%Y%m%dT%H%M%S%f")[:-3]
        log = cls(
            home, Run(f"{timestamp}-{secrets.token_hex(2)}", command, target, get_utc_timestamp())
        )
        log.save()
        return log

    @classmethod
    def resume(cls, home: Home, run_id: str) -> RunLog:
        return cls(home, Run(**read_json(get_runs_directory(home) / f"{run_id}.json")))

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        """Records the duration and outcome of the block. An exception also ends the run."""
        started_at, start_time, outcome = get_utc_timestamp(), time.monotonic(), "ok"
        try:
            yield
        except BaseException as error:
            outcome = "interrupted" if isinstance(error, KeyboardInterrupt) else "failed"
            self.finish(outcome, redact(str(error)))
            raise
        finally:
            seconds = round(time.monotonic() - start_time, 3)
            self.run.steps.append(
                {"step": name, "started_at": started_at, "seconds": seconds, "outcome": outcome}
            )
            self.save()

    def finish(self, outcome: str, message: str) -> None:
        self.run.outcome, self.run.message = outcome, message
        self.run.finished_at = get_utc_timestamp()
        self.save()

    def save(self) -> None:
        # On a full disk, the run's own error matters more than its log.
        with suppress(OSError):
            write_json(self._path, asdict(self.run))


def get_runs_directory(home: Home) -> Path:
    return home.root / "runs"


def read_latest_runs(home: Home, count: int) -> list[Run]:
    paths = sorted(get_runs_directory(home).glob("[!.]*.json"), key=str, reverse=True)
    return [Run(**read_json(path)) for path in paths[:count]]
