"""Exposes a release's record as temporary tables, so that datasets can query it like a view."""

import json
from typing import Any
from urllib.parse import quote

from duckdb import DuckDBPyConnection

from staylake.core.quoting import quote_literal
from staylake.core.release import Release
from staylake_ingest.names import encode_path_segment


def get_page_path(city: str) -> str:
    return f"cities/{encode_path_segment(city)}.html"


def create_release_tables(
    connection: DuckDBPyConnection, release: Release, city_ids: list[str]
) -> None:
    """`city_ids` are the cities that have a page."""

    def create_table(name: str, columns: str, rows: list[tuple[Any, ...]]) -> None:
        types = dict(column.split() for column in columns.split(", "))
        records = json.dumps([dict(zip(types, row, strict=True)) for row in rows])
        connection.execute(
            f"create temp table {name} as select unnest("
            f"from_json({quote_literal(records)}, {quote_literal(json.dumps([types]))}), "
            "recursive := true)"
        )

    create_table(
        "release_files",
        "city text, snapshot_date date, kind text, is_summary bool, file_name text, "
        "sha256 text, row_count bigint",
        [
            (
                *(file.city, file.snapshot_date, file.kind, file.is_summary, file.file_name),
                *(file.sha256, file.row_count),
            )
            for file in release.files
        ],
    )
    create_table(
        "release_pages",
        "city text, page_url text",
        [(city, quote(get_page_path(city))) for city in city_ids],
    )
    create_table(
        "release_tests",
        "test text, step text, result text, failing_rows bigint, location text",
        [
            (
                *(test["name"], test["step"], test["status"], test["failing_rows"]),
                _extract_location(test["message"]),
            )
            for test in release.tests
        ],
    )
    create_table("release_held_back", "city text, snapshot_date date", list(release.held_back))
    create_table(
        "release_failures",
        "failure text, location text",
        [
            (finding.partition("\n")[0], _extract_location(finding))
            for findings in release.held_back_findings
            for finding in f"\n{findings}".split("\nFailed: ")[1:]
        ],
    )
    changed_vars = ", ".join(f"{name}: {value}" for name, value in release.dbt_vars.items())
    facts = {
        "Release": release.id,
        "Built": f"{release.created_at} UTC",
        "Previous release": release.previous_id or "none",
        "Input files": f"{len(release.files):,}",
        "Input hash": release.input_hash,
        "Hash of the models, seeds and vars": release.project_hash,
        "Vars changed": changed_vars or "none",
        "Models built": " ".join(release.selection) or "all",
    }
    create_table(
        "release_facts",
        "sort_order int, fact text, value text",
        [(index, *fact) for index, fact in enumerate(facts.items())],
    )


def _extract_location(message: str) -> str | None:
    """Returns the snapshots that a finding names. Its example rows could identify a host."""
    lines = message.splitlines()[1:2]
    return next((line.removeprefix("  in ") for line in lines if line.startswith("  in ")), None)
