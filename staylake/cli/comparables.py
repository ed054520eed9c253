"""`staylake comparables`"""

import argparse
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from importlib.resources import files
from string import Template
from typing import Any

from duckdb import DuckDBPyConnection

from staylake.cli.arguments import add_release_arguments
from staylake.cli.tables import print_table
from staylake.core.paths import Home
from staylake.core.quoting import quote_literal
from staylake.serving.published import open_release, warn_if_synthetic
from staylake_ingest.cities import format_suggestion, resolve_city_name
from staylake_ingest.errors import StaylakeError

_ROOM_TYPES = ("Entire home/apt", "Private room", "Shared room", "Hotel room")
_MIN_HOSTS = 5
_QUARTILES = ("p25", "median", "p75")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("city", metavar="CITY")
    parser.add_argument(
        "--near", metavar="LAT,LON", type=_parse_point, required=True, help="in decimal degrees"
    )
    parser.add_argument(
        "--bedrooms",
        metavar="N",
        type=_create_range_parser(int, 0, 100),
        required=True,
        help="0 for a studio",
    )
    parser.add_argument(
        "--room-type", choices=_ROOM_TYPES, default=_ROOM_TYPES[0], help="default: %(default)s"
    )
    parser.add_argument(
        "--count",
        metavar="N",
        type=_create_range_parser(int, _MIN_HOSTS, 10_000),
        default=20,
        help="the maximum number of homes (default: %(default)s)",
    )
    parser.add_argument(
        "--radius",
        metavar="KM",
        type=_create_range_parser(float, 0.1, 1000),
        default=10,
        help="the maximum distance (default: %(default)s)",
    )
    parser.add_argument(
        "--date",
        metavar="YYYY-MM-DD",
        type=date.fromisoformat,
        help="a snapshot date (default: the latest snapshot with prices and bedrooms)",
    )
    parser.add_argument("--sql", action="store_true", help="print the query instead of running it")
    add_release_arguments(parser)


def main(args: argparse.Namespace) -> int:
    home = Home.from_environment()
    with open_release(home, args.target, args.release) as (release, connection):
        min_hosts = int(release.dbt_vars.get("min_group_hosts", _MIN_HOSTS))
        city = _find_city(connection, args.city)
        sql = _render_query(args, city, min_hosts)
        if args.sql:
            print(sql, end="")
            return 0
        row = connection.execute(sql).fetchone()
        names = [name for name, *_ in connection.description]
    warn_if_synthetic(release)
    if row is None:
        raise StaylakeError(
            f"{city} has no snapshot{f' dated {args.date}' if args.date else ''} that reports "
            "prices in one currency, bedrooms, room type, coordinates, availability and minimum "
            "stay. See metrics.column_coverage."
        )
    result = dict(zip(names, row, strict=True))
    if result["median_price"] is None:
        raise StaylakeError(
            f"{city} on {result['snapshot_date']} has {result['homes']} similar open homes of "
            f"{result['hosts']} hosts within {args.radius:g} km of latitude {args.near[0]}, "
            f"longitude {args.near[1]}; quartiles need {min_hosts} hosts. "
            "Check --near, or raise --radius or --count."
        )
    _print_result(result, args, min_hosts)
    return 0


def _parse_point(text: str) -> tuple[float, float]:
    """Parses `LAT,LON` in decimal degrees."""
    parts = text.split(",")
    if len(parts) != 2:
        raise argparse.ArgumentTypeError(f"expected LAT,LON, such as 51.45,-2.59; got {text!r}")
    return (
        _create_range_parser(float, -90, 90)(parts[0]),
        _create_range_parser(float, -180, 180)(parts[1]),
    )


def _render_query(args: argparse.Namespace, city: str, min_hosts: int) -> str:
    """Returns comparables.sql with its parameters as literals, ready to paste into a BI tool."""
    template = files("staylake.serving").joinpath("comparables.sql").read_text(encoding="utf-8")
    return Template(template).substitute(
        city=quote_literal(city),
        snapshot_date=quote_literal(args.date.isoformat()) if args.date else "null",
        latitude=args.near[0],
        longitude=args.near[1],
        room_type=quote_literal(args.room_type),
        bedrooms=args.bedrooms,
        max_homes=args.count,
        max_distance_km=args.radius,
        min_hosts=min_hosts,
    )


def _create_range_parser(
    convert: Callable[[str], float], minimum: float, maximum: float
) -> Callable[[str], float]:
    def parse_number(text: str) -> float:
        with suppress(ValueError):
            if minimum <= (number := convert(text)) <= maximum:
                return number
        kind = "an integer" if convert is int else "a number"
        raise argparse.ArgumentTypeError(
            f"expected {kind} from {minimum} to {maximum}; got {text!r}"
        )

    return parse_number


def _find_city(connection: DuckDBPyConnection, name: str) -> str:
    cities = [row[0] for row in connection.sql("select city from gold.dim_city").fetchall()]
    city: str = resolve_city_name(name, cities)
    if city not in cities:
        raise StaylakeError(f"the release has no city {city!r}.{format_suggestion(city, cities)}")
    return city


def _print_result(result: dict[str, Any], args: argparse.Namespace, min_hosts: int) -> None:
    print(
        f"{result['city']}, {result['snapshot_date']}: the {result['homes']} nearest open "
        f"short-stay listings ({args.room_type}, bedrooms: {args.bedrooms}), "
        f"of {result['hosts']} hosts.\n"
        f"Distance: median {result['median_distance_km']:.2f} km, "
        f"maximum {result['max_distance_km']:.2f} km."
    )
    price_label = "Quoted" if result["price_basis"] == "stay_quote" else "Asking"
    rows = [
        [label, result[count], *(_round_amount(result[f"{q}_{measure}"]) for q in _QUARTILES)]
        for label, count, measure in (
            (f"{price_label} price a night", "homes", "price"),
            ("Estimated revenue a year", "revenue_homes", "estimated_revenue"),
        )
    ]
    print_table([result["currency"] or "Local currency", "homes", *_QUARTILES], rows)
    print("\nRevenue is price times review-based nights, over homes reviewed in the last year.")
    if result["median_estimated_revenue"] is None:
        print(f"It is withheld: fewer than {min_hosts} hosts have such a home.")
    if result["is_partial"]:
        print("Warning: this snapshot covers only part of the city.", file=sys.stderr)
    if not result["is_latest"] and not args.date:
        print("Warning: later snapshots lack a column that this search needs.", file=sys.stderr)


def _round_amount(amount: float | None) -> int | None:
    return None if amount is None else round(amount)
