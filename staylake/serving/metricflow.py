"""Runs MetricFlow's command line, on a release or on the current dbt project."""

import os
import sys
from pathlib import Path

from staylake.core.atomic_io import write_json
from staylake.core.duckdb_config import create_duckdb_config
from staylake.core.extras import import_extra


def prepare_workspace(directory: Path, database: Path) -> Path:
    """Points MetricFlow at an empty dbt project in `directory` that attaches `database` read-only.

    Returns the path at which MetricFlow expects the semantic manifest.
    """
    manifest_path = directory / "target" / "semantic_manifest.json"
    manifest_path.parent.mkdir(parents=True, exist_ok=True)
    output = {
        "type": "duckdb",
        "database": "staylake",
        "attach": [
            {
                "path": "{{ env_var('STAYLAKE_MF_DATABASE') }}",
                "alias": "staylake",
                "read_only": True,
            }
        ],
        "config_options": create_duckdb_config(directory / "spill"),
    }
    # JSON is valid YAML.
    write_json(directory / "dbt_project.yml", {"name": "staylake", "profile": "staylake"})
    write_json(
        directory / "profiles.yml",
        {"staylake": {"target": "duckdb", "outputs": {"duckdb": output}}},
    )
    os.environ |= {
        "STAYLAKE_MF_DATABASE": str(database),
        "DBT_PROJECT_DIR": str(directory),
        "DBT_PROFILES_DIR": str(directory),
    }
    return manifest_path


def run_mf(arguments: list[str]) -> None:
    """Runs `mf` with usage tracking off, and without its version check, which has no switch."""
    os.environ["DBT_SEND_ANONYMOUS_USAGE_STATS"] = "false"
    command_line = import_extra("dbt_metricflow.cli.main", "metricflow")
    command_line.UpdateChecker.check = lambda *_: None
    command_line.cli(arguments, prog_name="mf")


if __name__ == "__main__":
    run_mf(sys.argv[1:])
