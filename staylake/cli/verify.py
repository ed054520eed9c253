"""`staylake verify`"""

import argparse
import sys

from staylake.core.paths import Home
from staylake_ingest.archive import Archive
from staylake_ingest.errors import StaylakeError
from staylake_ingest.exchange_rates import list_rates_files
from staylake_ingest.threads import map_in_threads


def main(args: argparse.Namespace) -> int:
    archive = Archive(Home.from_environment().storage)
    hashes = {entry.archive_path: entry.sha256 for entry in archive.read_entries()}
    hashes |= {path: sha256 for sha256, path in list_rates_files(archive).items()}
    for path in archive.find_unrecorded_files():
        print(f"{path} has no record, so no build reads it. Import it again to use it.")
    if not hashes:
        raise StaylakeError(f"{archive.storage.location} holds no snapshots")

    def verify_file(path: str) -> StaylakeError | None:
        try:
            with archive.get_verified_file(path, hashes[path]):
                return None
        except StaylakeError as error:
            return error

    with map_in_threads(verify_file, hashes) as results:
        errors = list(filter(None, results))
    for error in errors:
        print(f"error: {error}", file=sys.stderr)
    print(f"{len(hashes) - len(errors)} of {len(hashes)} archived files match their SHA-256.")
    return 1 if errors else 0
