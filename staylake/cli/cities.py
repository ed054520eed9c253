"""`staylake cities`"""

import argparse
from itertools import groupby

from staylake.cli.tables import print_table
from staylake.core.paths import Home
from staylake_ingest.archive import Archive
from staylake_ingest.catalog import create_site_client, read_catalog


def main(args: argparse.Namespace) -> int:
    entries = Archive(Home.from_environment().storage).read_entries()
    with create_site_client() as client:
        groups = groupby(read_catalog(client, entries), lambda s: (s.city, s.country))
    rows = [(*key, " ".join(s.snapshot_date for s in snapshots)) for key, snapshots in groups]
    print_table(["city", "country", "snapshots"], rows)
    return 0
