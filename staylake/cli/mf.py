"""`staylake mf`"""

import argparse

from staylake.core.extras import import_extra
from staylake.core.paths import Home, find_project_directory
from staylake.engines import open_warehouse
from staylake.serving.metricflow import prepare_workspace, run_mf
from staylake.serving.published import open_release
from staylake_ingest.errors import StaylakeError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="as for `mf`")


def main(args: argparse.Namespace) -> int:
    import_extra("dbt_metricflow", "metricflow")
    _prepare_metricflow(Home.from_environment())
    run_mf(args.arguments)
    return 0


def _prepare_metricflow(home: Home) -> None:
    """Points MetricFlow at the current release and the project's semantic definitions."""
    from dbt.contracts.graph.semantic_manifest import SemanticManifest

    from staylake.pipeline.dbt_runner import Dbt
    from staylake.pipeline.scaffold import ensure_project_packages

    with open_release(home) as (release, connection):
        if not connection.sql("from duckdb_views() where schema_name = 'semantic'").fetchall():
            raise StaylakeError(
                f"release {release.id} has no views for MetricFlow. Run `staylake build`."
            )
    warehouse = open_warehouse(home)
    project_directory = find_project_directory()
    ensure_project_packages(project_directory)
    manifest = Dbt(home, warehouse, release.dbt_vars, project_directory).manifest
    # Keeps the inputs of derived metrics out of `mf list metrics`.
    for metric in manifest.metrics.values():
        if metric.config.meta.get("is_internal"):
            metric.type_params.is_private = True
    path = prepare_workspace(home.root / "metricflow", warehouse.get_database_path(release.id))
    SemanticManifest(manifest).write_json_to_file(str(path))
