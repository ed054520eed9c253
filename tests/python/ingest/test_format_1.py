"""format_1/ is a synthetic version 1 archive. Never rewrite it: it represents users' archives."""

import shutil
from pathlib import Path

from staylake.core.paths import SOURCES_FILE
from staylake_ingest.archive import Archive
from staylake_ingest.bronze import ensure_bronze, read_schema


def test_a_version_1_archive_opens_with_every_entry(ingester):
    shutil.copytree(Path(__file__).with_name("format_1"), ingester.home)
    ingester.run("verify")
    archive = Archive(str(ingester.home))
    ensure_bronze(archive, read_schema(SOURCES_FILE), archive.read_entries())
    assert (
        len(archive.read_entries())
        == len(list(ingester.home.glob("bronze/*/city=tinyton/*/*/*")))
        == 11
    )
    assert [
        (file.snapshot_date, file.sha256[:16], file.is_excluded)
        for file in archive.read_manifest()
        if file.kind == "listings"
    ] == [("2024-03-15", "b4041259bc44ce05", False), ("2024-06-15", "03b413332f658178", True)]
