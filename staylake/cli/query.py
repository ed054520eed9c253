"""`staylake query`"""

import argparse
import csv
import sys
from decimal import Decimal

from staylake.cli.arguments import add_release_arguments
from staylake.cli.tables import print_table
from staylake.core.formatting import format_count
from staylake.core.paths import Home
from staylake.serving.read_only import run_query


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sql", metavar="SQL", help="a query on the schemas metrics, gold, audit or run_log"
    )
    parser.add_argument(
        "--format",
        choices=["table", "csv"],
        default="table",
        help="table (the default) rounds to six decimals; csv gives exact values",
    )
    add_release_arguments(parser)


def main(args: argparse.Namespace) -> int:
    home = Home.from_environment()
    with run_query(home, args.target, args.sql, args.release) as (names, rows):
        if args.format == "csv":
            writer = csv.writer(_LineFeedWriter())
            writer.writerow(names)
            writer.writerows(map(_format_csv_cell, row) for row in rows)
        elif names == ["explain_key", "explain_value"]:
            print(*(plan for _, plan in rows), sep="\n")
        else:
            row_count = print_table(names, rows, fit_terminal=True)
            print(f"\n{format_count(row_count, 'row')}")
    return 0


class _LineFeedWriter:
    """Converts CRLF to LF. With lineterminator="\\n", csv would leave a bare CR unquoted."""

    def write(self, line: str) -> None:
        sys.stdout.write(line[:-2] + "\n")


def _format_csv_cell(cell: object) -> object:
    if cell is True or cell is False:
        return "true" if cell else "false"
    return f"{cell:f}" if type(cell) is Decimal else cell
