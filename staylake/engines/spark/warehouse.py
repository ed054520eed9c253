"""Releases as Delta table versions, on a local session or a cluster."""

import sys
from dataclasses import asdict
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from staylake.core import atomic_io
from staylake.core.extras import import_extra
from staylake.core.paths import Home
from staylake.core.release import Release, get_record_path
from staylake.engines import Descriptions, UnusedObject
from staylake.engines.spark import published_views, release_views, tables
from staylake.engines.spark.query import enforce_read_only
from staylake.engines.spark.release_views import ReleaseViews
from staylake.engines.spark.sql import Connection, list_schemas, map_concurrently
from staylake.engines.spark.tables import CatalogState, VacuumPlan
from staylake_ingest.errors import StaylakeError

if TYPE_CHECKING:
    import pyarrow as pa

    from staylake.engines.sources import SourcePlan

# The stages of a switch between releases, as they are stored.
_PREPARING, _SWITCHING, _FINALIZING, _COMPLETE = "straddling", "flipping", "settling", "settled"
_COPIED_SCHEMAS = ("gold", "metrics", "audit")


class SparkWarehouse:
    engine = "spark"
    runs_unit_tests = False

    def __init__(self, home: Home, target: str) -> None:
        self.target = target
        self.state_directory = home.root / target
        self._home = home
        # A copy of the pointer table, so that `status` and a build with no work need no session.
        self._pointer_path = self.state_directory / "releases" / "published"
        self._vacuum_log_path = self.state_directory / "vacuumed.json"
        self._candidate_path = self.state_directory / "candidate.delta"
        self._candidate_database_path = self.state_directory / "candidate.duckdb"

    @cached_property
    def spark(self) -> Connection:
        for module in ("pyspark", "delta", "dbt.adapters.spark"):
            import_extra(module, "spark")
        if self.target == "spark":
            from staylake.engines.spark.local import LocalSpark

            return LocalSpark(self.state_directory, self._home.storage)
        from staylake.engines.spark.remote import RemoteSpark

        return RemoteSpark(self.target)

    def get_current_release(self) -> Release | None:
        stage, release_id = self._read_local_pointer()
        if stage == _SWITCHING:
            release_id = published_views.read_pointer(self.spark)
        return (
            Release.load(get_record_path(self.state_directory, release_id)) if release_id else None
        )

    def is_served(self) -> bool:
        return self._read_local_pointer()[0] == _COMPLETE

    def open_candidate(self, base: Release | None, sources: SourcePlan) -> None:
        from staylake.engines.spark.bronze import register_sources

        self._require_matching_catalog(base)
        self.discard_candidate()
        register_sources(self.spark, sources)
        expected = self.load_catalog_state(base.id) if base else CatalogState()
        # A table that `base` lacks is kept while another release reads it.
        for path in sorted(self._pointer_path.parent.glob("*.delta"), reverse=True):
            expected.versions = self.load_catalog_state(path.stem).versions | expected.versions
        tables.restore_catalog_state(self.spark, expected)

    def get_dbt_environment(self) -> dict[str, str]:
        return self.spark.dbt_environment

    def count_rows(self, relations: list[str]) -> dict[str, int]:
        queries = [f"select count(*) from {relation}" for relation in relations]
        results = map_concurrently(self.spark.execute, queries)
        return {relation: rows[0][0] for relation, rows in zip(relations, results, strict=True)}

    def finalize_candidate(
        self, release: Release, descriptions: Descriptions, release_tables: dict[str, pa.Table]
    ) -> None:
        def is_snapshot(relation: str) -> bool:
            return not tables.is_view(relation) and (
                "dbt_scd_id" in release_views.read_column_types(self.spark, relation)
            )

        # A dbt snapshot cannot be rebuilt, so it outlives its definition.
        relations = tables.list_candidate_relations(self.spark)
        retained = {name for name in relations if name in descriptions or is_snapshot(name)}
        state = tables.read_catalog_state(self.spark, retained)
        views = release_views.create_release_views(
            self.spark, release.id, state, descriptions, release_tables
        )
        atomic_io.write_json(self._candidate_path, [asdict(state), asdict(views)])

    def get_candidate_database_path(self, release: Release) -> Path:
        self._copy_to_duckdb(self._candidate_path, _COPIED_SCHEMAS, self._candidate_database_path)
        return self._candidate_database_path

    def get_database_path(self, release_id: str, *, include_detail: bool = False) -> Path:
        """The copy is cached until the release expires. `include_detail` writes it again."""
        metadata_path = self._get_metadata_path(release_id)
        database_path = metadata_path.with_suffix(".duckdb")
        if include_detail or not database_path.exists():
            schemas = (*_COPIED_SCHEMAS, "detail") if include_detail else _COPIED_SCHEMAS
            self._copy_to_duckdb(metadata_path, schemas, database_path)
        return database_path

    def publish(self, release: Release) -> None:
        release.save(get_record_path(self.state_directory, release.id))
        atomic_io.replace(self._candidate_path, self._get_metadata_path(release.id))
        self.restore(release)

    def restore(self, release: Release) -> None:
        current = self.get_current_release()
        self._require_matching_catalog(current)
        current_id = current.id if current else None
        old = _load_views(self._get_metadata_path(current.id)) if current else None
        new = _load_views(self._get_metadata_path(release.id))
        if not self.is_served():
            published_views.finalize_views(self.spark, old, None)
            self._write_local_pointer(_COMPLETE, current_id)
        if current_id == release.id:
            return
        self._write_local_pointer(_PREPARING, current_id)
        published_views.create_transition_views(self.spark, old, new)
        self._write_local_pointer(_SWITCHING, current_id)
        published_views.write_pointer(self.spark, release.id)
        if old:
            self._write_local_pointer(_FINALIZING, release.id)
            published_views.finalize_views(self.spark, new, old)
        self._write_local_pointer(_COMPLETE, release.id)

    def discard_candidate(self) -> None:
        """The tables stay as they are until the next build restores them."""
        self._candidate_database_path.unlink(missing_ok=True)
        if self._candidate_path.exists():
            schema = _load_views(self._candidate_path).schema
            self.spark.execute(f"drop schema if exists {schema} cascade")
            self._candidate_path.unlink()

    def find_unused_objects(self, kept: list[Release]) -> list[UnusedObject]:
        if not kept:
            return []
        self._require_matching_catalog(kept[0])
        if not self.is_served():
            self.restore(kept[0])
        schemas = set(list_schemas(self.spark, f"{release_views.RELEASE_PREFIX}*"))
        schemas -= {release_views.get_release_schema(release.id) for release in kept}
        unused = [
            UnusedObject(
                f"views in {schema}", partial(self.spark.execute, f"drop schema {schema} cascade")
            )
            for schema in sorted(schemas)
        ]
        if plans := self._plan_vacuums(kept):
            description = f"data files of old versions of {len(plans)} Delta table(s)"
            unused.append(UnusedObject(description, partial(self._run_vacuums, plans)))
        return unused

    def query(self, sql: str) -> pa.RecordBatchReader:
        statement = enforce_read_only(sql)
        # A cluster also serves readers who have no lake of their own.
        if self.target == "spark" and self.get_current_release() is None:
            raise StaylakeError(
                f"nothing is published in {self.state_directory}. "
                "Try `staylake build --target spark`."
            )
        return self.spark.stream_query(statement)

    def load_catalog_state(self, release_id: str) -> CatalogState:
        return CatalogState(**atomic_io.read_json(self._get_metadata_path(release_id))[0])

    def _plan_vacuums(self, kept: list[Release]) -> list[VacuumPlan]:
        """A vacuum takes seconds, so a table with no newly unused version is skipped."""
        min_versions: dict[str, int] = {}
        for release in kept:
            for table, version in self.load_catalog_state(release.id).versions.items():
                min_versions[table] = min(version, min_versions.get(table, version))
        vacuumed = self._read_vacuum_log()
        plans = map_concurrently(
            lambda table: tables.plan_vacuum(self.spark, table, min_versions[table]),
            [table for table, version in min_versions.items() if version != vacuumed.get(table, 0)],
        )
        return [plan for plan in plans if plan.version not in (0, vacuumed.get(plan.table))]

    def _run_vacuums(self, plans: list[VacuumPlan]) -> None:
        map_concurrently(lambda plan: plan.execute(self.spark), plans)
        versions = self._read_vacuum_log() | {plan.table: plan.version for plan in plans}
        atomic_io.write_json(self._vacuum_log_path, versions)

    def _read_vacuum_log(self) -> dict[str, int]:
        """For each table, the `VacuumPlan.version` of its last vacuum."""
        path = self._vacuum_log_path
        return dict(atomic_io.read_json(path)) if path.exists() else {}

    def _copy_to_duckdb(self, metadata_path: Path, schemas: tuple[str, ...], path: Path) -> None:
        from staylake.engines.spark.duckdb_copy import copy_release

        views = _load_views(metadata_path)
        print(f"Copying release {views.release_id} from Spark ...", file=sys.stderr, flush=True)
        copy_release(self.spark, views, schemas, path)

    def _require_matching_catalog(self, current: Release | None) -> None:
        """A build from another home's release would drop the tables that readers use."""
        actual = published_views.read_pointer(self.spark)
        expected = current.id if current else None
        if actual != expected:
            raise StaylakeError(
                f"target {self.target} publishes {actual or 'nothing'}, but {self.state_directory} "
                f"records {expected or 'nothing'}. Use the STAYLAKE_HOME that built it."
            )

    def _get_metadata_path(self, release_id: str) -> Path:
        """The JSON file with a release's CatalogState and ReleaseViews."""
        return get_record_path(self.state_directory, release_id).with_suffix(".delta")

    def _read_local_pointer(self) -> tuple[str, str | None]:
        if not self._pointer_path.exists():
            return _COMPLETE, None
        stage, release_id = atomic_io.read_json(self._pointer_path)
        return stage, release_id

    def _write_local_pointer(self, stage: str, release_id: str | None) -> None:
        atomic_io.write_json(self._pointer_path, [stage, release_id])


def _load_views(metadata_path: Path) -> ReleaseViews:
    return ReleaseViews(**atomic_io.read_json(metadata_path)[1])
