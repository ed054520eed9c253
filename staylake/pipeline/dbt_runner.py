"""Runs dbt in this process, parsing the project once for all the steps of a build."""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

import parsedatetime
from dbt.adapters.factory import get_adapter_by_type
from dbt.cli.main import dbtRunner
from dbt.contracts.graph.manifest import Manifest
from dbt.contracts.graph.nodes import SeedNode
from dbt_common.events.base_types import BaseEvent, EventLevel
from dbt_common.events.event_manager import EventManager
from dbt_common.events.event_manager_client import ctx_set_event_manager

from staylake.core.paths import PROJECT_DIR, Home
from staylake.core.project import list_projects, read_project_file
from staylake.engines import Warehouse
from staylake.pipeline.dbt_cache import DbtCache
from staylake_ingest.errors import StaylakeError

# dbt wraps each query result in an agate table, and each table rebuilds these read-only locale
# tables several times, which costs a tenth of a small build.
parsedatetime.Constants = cache(parsedatetime.Constants)

QUIET_FLAGS = ["--log-level", "none", "--no-use-colors", "--no-send-anonymous-usage-stats"]


class _InfoEventManager(EventManager):
    """dbt's own formats every debug event before it applies the log level."""

    def fire_event(
        self, e: BaseEvent, level: EventLevel | None = None, *args: Any, **kwargs: Any
    ) -> None:
        if (level or e.level_tag()) != EventLevel.DEBUG:
            super().fire_event(e, level, *args, **kwargs)


ctx_set_event_manager(_InfoEventManager())


@dataclass(frozen=True)
class NodeResult:
    name: str
    resource_type: str
    status: str
    seconds: float
    message: str
    failures: int
    sql: str | None
    table: str | None
    """The relation, for a model that stores its rows."""

    @property
    def failed(self) -> bool:
        return self.status in ("error", "fail")


class Dbt:
    def __init__(
        self,
        home: Home,
        warehouse: Warehouse,
        dbt_vars: dict[str, Any],
        project_directory: Path,
        workspace: str = "candidate",
    ) -> None:
        self.warehouse, self.project_directory = warehouse, project_directory
        self._cache = DbtCache(project_directory, warehouse.engine, [warehouse.target, dbt_vars])
        self.artifact_directory = warehouse.state_directory / "dbt" / project_directory.name
        self._environment = {
            "STAYLAKE_HOME": str(home.root),
            "STAYLAKE_STORAGE": home.storage,
            "STAYLAKE_WORKSPACE": workspace,
        }
        self._flags = [
            *("--project-dir", str(project_directory)),
            *("--profiles-dir", str(PROJECT_DIR), "--profile", "staylake"),
            *("--target", warehouse.target),
            *("--target-path", str(self.artifact_directory)),
            *("--log-path", str(self.artifact_directory), "--log-level-file", "info"),
            *("--vars", json.dumps(dbt_vars, sort_keys=True, default=str)),
            *QUIET_FLAGS,
        ]

    @cached_property
    def manifest(self) -> Manifest:
        return self._load_manifest()

    def invoke(self, *arguments: str, audited_cities: list[str] | None = None) -> list[NodeResult]:
        return self._run_nodes(self.manifest, arguments, audited_cities)

    def compile_tests(self, *scope: str, audited_cities: list[str]) -> dict[str, str]:
        """The SQL of the tests by name, from the cache. It must not depend on the data."""

        def compile_sql() -> dict[str, str]:
            # On its own manifest, because dbt adds ephemeral models to a node's SQL only once.
            arguments = ["compile", *scope, "--no-introspect", "--no-populate-cache"]
            results = self._run_nodes(self._load_manifest(), arguments, audited_cities)
            return {each.name: each.sql or "" for each in results if each.resource_type == "test"}

        with self._set_environment({}):
            # A variable such as DBT_EMPTY sets one of dbt's flags, which can change the SQL.
            flags = {name: value for name, value in os.environ.items() if name.startswith("DBT_")}
            key = ["compile", scope, audited_cities, flags]
            return self._cache.load(key, compile_sql, lambda _: self.manifest.env_vars)

    def generate_docs(self) -> Path:
        """Writes dbt's docs as one HTML file, and returns its path."""
        self._run_command(self.manifest, ["docs", "generate", "--static"], {})
        return self.artifact_directory / "static_index.html"

    def fetch_rows(self, sql: str) -> list[dict[str, Any]]:
        """Queries the candidate. Call it after `invoke`, which registers the adapter."""
        adapter: Any = get_adapter_by_type(self.warehouse.engine)
        with self._set_environment({}), adapter.connection_named("staylake"):
            _, table = adapter.execute(sql, fetch=True)
        return [dict(row) for row in table.rows]

    def _load_manifest(self) -> Manifest:
        parse = partial(self._run_command, None, ["parse", "--no-write-json"], {})
        if "packages-install-path" in read_project_file(self.project_directory):
            # The path can be a template, so the cache cannot hash the packages.
            return parse()  # type: ignore[no-any-return]
        with self._set_environment({}):
            manifest: Manifest = self._cache.load("parse", parse, lambda parsed: parsed.env_vars)
        # A seed holds an absolute path, and the entry can come from another copy of the project.
        projects = list_projects(self.project_directory)
        roots = {read_project_file(directory)["name"]: directory for directory in projects}
        for node in manifest.nodes.values():
            if isinstance(node, SeedNode):
                node.root_path = str(roots[node.package_name])
        return manifest

    def _run_nodes(
        self, manifest: Manifest, arguments: Sequence[str], audited_cities: list[str] | None
    ) -> list[NodeResult]:
        environment = {"STAYLAKE_AUDIT_CITIES": json.dumps(audited_cities)}
        flags = ["--no-write-json", "--cache-selected-only"]
        results = self._run_command(manifest, [*arguments, *flags], environment)
        return [_summarize_result(result) for result in results]

    def _run_command(
        self, manifest: Manifest | None, arguments: list[str], environment: dict[str, str]
    ) -> Any:
        with self._set_environment(environment):
            outcome = dbtRunner(manifest).invoke([*arguments, *self._flags])
        if isinstance(outcome.exception, KeyboardInterrupt):
            raise KeyboardInterrupt
        if outcome.exception is not None:
            raise StaylakeError(f"dbt stopped, and nothing was published: {outcome.exception}")
        return outcome.result

    @contextmanager
    def _set_environment(self, extra: dict[str, str]) -> Iterator[None]:
        original = dict(os.environ)
        os.environ.update(self._environment | self.warehouse.get_dbt_environment() | extra)
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(original)


def install_packages(project_directory: Path) -> None:
    """Runs `dbt deps`, which resolves the install path against the working directory."""
    with chdir(project_directory):
        outcome = dbtRunner().invoke(
            ["deps", "--project-dir", ".", *QUIET_FLAGS, "--log-level-file", "none"]
        )
    if not outcome.success:
        raise StaylakeError(f"dbt deps failed: {outcome.exception}")


def _summarize_result(result: Any) -> NodeResult:
    node = result.node
    is_table = getattr(node.config, "materialized", None) in ("table", "incremental", "snapshot")
    return NodeResult(
        name=node.name,
        resource_type=str(node.resource_type),
        status=str(result.status),
        seconds=round(result.execution_time, 3),
        message=result.message or "",
        failures=result.failures or 0,
        sql=getattr(node, "compiled_code", None),
        table=f"{node.schema}.{node.alias}" if is_table else None,
    )
