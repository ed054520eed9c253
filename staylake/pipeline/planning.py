"""Decides what a build reads, and how much of the current release it can keep."""

import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from staylake.core import project
from staylake.core.paths import Home, find_project_directory
from staylake.core.release import Release, find_changed_snapshots
from staylake.core.run_log import get_utc_timestamp
from staylake.core.settings import Config, validate_vars
from staylake.pipeline import expectations
from staylake.pipeline.scaffold import ensure_project_packages
from staylake_ingest.archive import Archive
from staylake_ingest.errors import StaylakeError

# The metric views, with whatever a user's project builds on them.
METRICS_SELECTOR = "config.schema:metrics+"


@dataclass(frozen=True)
class BuildOptions:
    target: str = "duckdb"
    dbt_vars: dict[str, Any] = field(default_factory=dict)
    selection: list[str] = field(default_factory=list)
    full_refresh: bool = False
    record: Release | None = None
    """Build from this record's files and vars, in place of the current files and `dbt_vars`."""
    keep_releases: int = Config.keep_releases
    is_unattended: bool = False
    """If so, the build publishes nothing while a rollback is in force."""


def plan_release(
    home: Home, base: Release | None, release_id: str, options: BuildOptions
) -> Release | None:
    """The candidate's record, or None if the candidate would equal `base`."""
    from staylake_ingest.exchange_rates import get_current_rates_hash

    directories = _list_project_directories()
    default_vars = project.read_default_vars(directories[0])
    if record := options.record:
        files, rates_sha256 = record.files, record.exchange_rates_sha256
        # A default may have changed since the record was written.
        dbt_vars = record.dbt_vars | {
            name: value
            for name, value in record.all_vars.items()
            if default_vars.get(name, value) != value
        }
        # A record can come from anyone, and vars reach SQL.
        validate_vars(dbt_vars)
    else:
        archive = Archive(home.storage)
        manifest = archive.read_manifest()
        if not manifest:
            raise StaylakeError(
                f"there is nothing to build: {home.storage} holds no snapshots. "
                "Try `staylake ingest CITY`, or `staylake demo`."
            )
        files = [file for file in manifest if not file.is_excluded]
        rates_sha256 = get_current_rates_hash(archive)
        dbt_vars = project.normalize_vars(options.dbt_vars)

    candidate = Release(
        id=release_id,
        created_at=get_utc_timestamp(),
        previous_id=base.id if base else None,
        project_hash=project.compute_project_hash(directories, dbt_vars),
        dbt_vars=dbt_vars,
        files=files,
        all_vars=default_vars | dbt_vars,
        exchange_rates_sha256=rates_sha256,
    )
    if record and record.project_hash != candidate.project_hash:
        print(
            f"Warning: release {record.id} was built by other code or dependency versions (commit "
            f"{record.commit or 'unknown'}), so figures can differ.",
            file=sys.stderr,
        )
    if base and base.input_hash == candidate.input_hash:
        if not options.full_refresh and not options.selection:
            return None
        candidate.selection = options.selection
    elif options.selection:
        # A release holds one version of the logic, and each snapshot in every table.
        print("The files or the logic have changed, so every model is built.", file=sys.stderr)
    candidate.is_full_refresh = (
        options.full_refresh
        or bool(candidate.selection)
        or not base
        or base.project_hash != candidate.project_hash
    )
    candidate.versions, candidate.commit = project.get_versions(), project.get_commit()
    return candidate


def find_audited_cities(base: Release | None, candidate: Release) -> list[str] | None:
    """The cities whose rows can differ from those that passed the last audit; None for all."""
    if not base or candidate.is_full_refresh:
        return None
    if base.exchange_rates_sha256 != candidate.exchange_rates_sha256:
        return None
    return sorted({city for city, _ in find_changed_snapshots(base, candidate)})


def _list_project_directories() -> list[Path]:
    """The root project, its packages, and the expectation suites if they are installed."""
    root = find_project_directory()
    ensure_project_packages(root)
    suites = [expectations.SUITES_DIR] if expectations.is_installed() else []
    return project.list_projects(root) + suites
