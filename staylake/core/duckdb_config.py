"""The configuration of the DuckDB connections that read or copy a release."""

import os
from pathlib import Path
from typing import Any


def create_duckdb_config(spill_directory: Path) -> dict[str, Any]:
    """DuckDB spills to `spill_directory` above STAYLAKE_MEMORY_LIMIT, and downloads nothing."""
    return {
        "memory_limit": os.environ.get("STAYLAKE_MEMORY_LIMIT", "2GB"),
        "temp_directory": str(spill_directory),
        "autoinstall_known_extensions": False,
    }
