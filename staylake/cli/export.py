"""`staylake export`"""

import argparse
import re
import time
from pathlib import Path

from staylake.cli.arguments import add_release_arguments
from staylake.core.extras import import_extra
from staylake.core.paths import Home
from staylake.engines.spark.warehouse import SparkWarehouse
from staylake.serving.files import export_files
from staylake.serving.published import connect, find_release, warn_if_synthetic
from staylake_ingest.errors import StaylakeError

_PASSWORD = re.compile(r"://[^@]*:.*@|password\s*=", re.DOTALL)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "destination",
        metavar="DESTINATION",
        help="a directory, or postgresql://user@host/database with the password in PGPASSWORD",
    )
    parser.add_argument(
        "--format",
        choices=["parquet", "csv"],
        help="of the files in a directory (default: parquet)",
    )
    parser.add_argument(
        "--detail",
        action="store_true",
        help="also export detail.calendar_nights, which has one row per listing and night",
    )
    add_release_arguments(parser)


def main(args: argparse.Namespace) -> int:
    is_postgres = _is_postgres(args.destination, args.format)
    home = Home.from_environment()
    start_time = time.monotonic()
    release = find_release(home, args.target, args.release)
    if args.detail and args.target != "duckdb":
        SparkWarehouse(home, args.target).get_database_path(release.id, include_detail=True)
    with connect(home, release, args.target) as connection:
        if is_postgres:
            postgres = import_extra("staylake.serving.postgres", "postgres")
            row_counts = postgres.export_postgres(
                connection, release, args.destination, include_detail=args.detail
            )
        else:
            directory = Path(args.destination).expanduser()
            row_counts = export_files(
                connection, release, directory, args.format or "parquet", include_detail=args.detail
            )
    warn_if_synthetic(release)
    print(
        f"Exported release {release.id} to {args.destination}: {len(row_counts)} tables, "
        f"{sum(row_counts.values()):,} rows, in {time.monotonic() - start_time:.1f} s."
    )
    return 0


def _is_postgres(destination: str, file_format: str | None) -> bool:
    """No message here repeats the destination, which may hold a password."""
    if _PASSWORD.search(destination):
        raise StaylakeError(
            "leave the password out of the URL, where other users of this machine can see it. "
            "Put it in PGPASSWORD or ~/.pgpass."
        )
    is_postgres = destination.startswith(("postgresql://", "postgres://"))
    if not destination or ("://" in destination and not is_postgres):
        raise StaylakeError("the destination must be a local directory or a postgresql:// URL")
    if is_postgres and file_format:
        raise StaylakeError("--format is for directories, not for PostgreSQL")
    return is_postgres
