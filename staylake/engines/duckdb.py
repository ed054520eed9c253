"""Releases as DuckDB files.

Each release is kept untouched under releases/, and readers get a copy. So a BI tool that locks or
alters the published file blocks no build, and changes no later release.
"""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from staylake.core import atomic_io
from staylake.core.duckdb_config import create_duckdb_config
from staylake.core.paths import Home
from staylake.core.quoting import quote_identifier
from staylake.core.release import Release, get_record_path
from staylake.engines import Descriptions, UnusedObject
from staylake_ingest.errors import StaylakeError

if TYPE_CHECKING:
    import pyarrow as pa
    from duckdb import DuckDBPyConnection

    from staylake.engines.sources import SourcePlan


class DuckDBWarehouse:
    target = "duckdb"
    engine = "duckdb"
    runs_unit_tests = True

    def __init__(self, home: Home) -> None:
        self.state_directory, self._storage = home.root, home.storage
        self._published = home.published_database
        self._candidate = home.root / "candidate" / "staylake.duckdb"
        self._pointer = home.root / "releases" / "published"
        self._staged = home.root / "releases" / "staged.duckdb"

    def get_database_path(self, release_id: str) -> Path:
        return self.state_directory / "releases" / f"{release_id}.duckdb"

    def get_current_release(self) -> Release | None:
        release_id = self._get_current_id()
        return (
            Release.load(get_record_path(self.state_directory, release_id)) if release_id else None
        )

    def is_served(self) -> bool:
        return self._published.exists()

    def update_dev_database(self) -> None:
        """Makes plain dbt's database a copy of the current release, once for each release."""
        dev = self.state_directory / "dev" / "staylake.duckdb"
        dev.parent.mkdir(parents=True, exist_ok=True)
        marker, release_id = dev.with_name("release.json"), self._get_current_id()
        copied_id = atomic_io.read_json(marker) if dev.exists() and marker.exists() else None
        if release_id and release_id != copied_id:
            shutil.copyfile(self.get_database_path(release_id), dev.with_suffix(".partial"))
            _get_wal_path(dev).unlink(missing_ok=True)
            dev.with_suffix(".partial").replace(dev)
            atomic_io.write_json(marker, release_id)

    def open_candidate(self, base: Release | None, sources: SourcePlan) -> None:
        from staylake.engines.duckdb_sources import register_sources

        self.discard_candidate()
        self._candidate.parent.mkdir(parents=True, exist_ok=True)
        if base:
            shutil.copyfile(self.get_database_path(base.id), self._candidate)
        with self.connect_to_candidate() as connection:
            register_sources(connection, sources)

    def get_dbt_environment(self) -> dict[str, str]:
        return {}

    def count_rows(self, relations: list[str]) -> dict[str, int]:
        with self.connect_to_candidate() as connection:
            return {
                relation: connection.sql(f"select count(*) from {relation}").fetchall()[0][0]
                for relation in relations
            }

    def finalize_candidate(
        self, release: Release, descriptions: Descriptions, release_tables: dict[str, pa.Table]
    ) -> None:
        with self.connect_to_candidate() as connection:
            # These views read local paths, and the file must work when it is copied alone.
            connection.execute("drop schema if exists bronze cascade")
            # The candidate starts as the last release, which can hold models removed since.
            # A dbt snapshot cannot be rebuilt, so it outlives its definition.
            relations = connection.sql("""
                select table_schema, table_name, replace(table_type, 'BASE ', '')
                from information_schema.tables
                where table_catalog = current_database() and (table_schema, table_name) not in (
                    select (table_schema, table_name) from information_schema.columns
                    where column_name = 'dbt_scd_id'
                )
            """).fetchall()
            for schema, name, relation_type in relations:
                if f"{schema}.{name}" not in descriptions:
                    identifier = f"{quote_identifier(schema)}.{quote_identifier(name)}"
                    connection.execute(f"drop {relation_type} {identifier}")
            connection.execute("create schema if not exists audit")
            for name, table in release_tables.items():
                connection.from_arrow(table).create(name)
            connection.execute("checkpoint")

    def get_candidate_database_path(self, release: Release) -> Path:
        return self._candidate

    def publish(self, release: Release) -> None:
        if _get_wal_path(self._candidate).exists():
            raise StaylakeError(f"{self._candidate} is still open elsewhere; nothing was published")
        release.save(get_record_path(self.state_directory, release.id))
        atomic_io.replace(self._candidate, self.get_database_path(release.id))
        self.restore(release)

    def restore(self, release: Release) -> None:
        before = self._get_current_id()
        # Reset the pointer first: while a staged file exists, `before` is what counts.
        atomic_io.write_json(self._pointer, {"before": before, "after": before})
        try:
            shutil.copyfile(self.get_database_path(release.id), self._staged)
        except BaseException:
            self._staged.unlink(missing_ok=True)
            raise
        atomic_io.write_json(self._pointer, {"before": before, "after": release.id})
        # A client that wrote to the old file leaves a log, which must not replay into the new one.
        atomic_io.remove_file(_get_wal_path(self._published))
        atomic_io.replace(self._staged, self._published)

    def discard_candidate(self) -> None:
        close_dbt_connection()
        shutil.rmtree(self._candidate.parent, ignore_errors=True)

    def find_unused_objects(self, kept: list[Release]) -> list[UnusedObject]:
        return []

    def _get_current_id(self) -> str | None:
        """The one rename that swaps the file also removes the staged copy, so the two agree."""
        if not self._pointer.exists():
            return None
        pointer: dict[str, str | None] = atomic_io.read_json(self._pointer)
        release_id = pointer["before" if self._staged.exists() else "after"]
        # With its file deleted there is nothing to build on, so the next build starts afresh.
        return release_id if release_id and self.get_database_path(release_id).exists() else None

    @contextmanager
    def connect_to_candidate(self) -> Iterator[DuckDBPyConnection]:
        import duckdb

        from staylake.engines.duckdb_sources import register_filesystem

        # As in profiles.yml. The storage version of a file is set when the file is created.
        config = create_duckdb_config(self._candidate.with_suffix(".duckdb.tmp"))
        config.update(preserve_insertion_order=False, storage_compatibility_version="v1.0.0")
        close_dbt_connection()
        try:
            with duckdb.connect(self._candidate, config=config) as connection:
                register_filesystem(connection, self._storage)
                yield connection
        except duckdb.Error as error:
            raise StaylakeError(f"nothing was published: {error}") from error


def _get_wal_path(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")


def close_dbt_connection() -> None:
    """dbt-duckdb keeps its database open between commands."""
    if "dbt.adapters.duckdb" not in sys.modules:
        return
    from dbt.adapters.duckdb.connections import DuckDBConnectionManager

    DuckDBConnectionManager.close_all_connections()
