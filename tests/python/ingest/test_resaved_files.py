"""Files that have been through Excel, pandas or R give the same bronze as the site's own."""

import csv
import sys
import unicodedata
from datetime import date

import pyarrow as pa
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ingest import synthetic
from ingest.synthetic import IDS, SCHEMA, build_listings, build_zip, convert_to_bronze, format_csv
from lakes import SHARED
from staylake_ingest.reader import blocks
from staylake_ingest.reader.header import find_header
from staylake_ingest.reader.rows import read_row_groups, skip_header

KINDS = ["listings", "calendar", "reviews"]


def reformat_rows(rows, kind, **transforms):
    def reformat_value(name, text):
        return transforms.get(SCHEMA[kind].get(name), str)(text) if text else text

    return [{name: reformat_value(name, text) for name, text in row.items()} for row in rows]


def transform_values(delimiter=",", **transforms):
    return lambda rows, kind: format_csv(
        reformat_rows(rows, kind, **transforms), delimiter=delimiter
    )


def transform_text(transform):
    return lambda rows, kind: transform(format_csv(rows))


def transform_dates(pattern):
    return transform_values(date=lambda day: date.fromisoformat(day).strftime(pattern))


def parse_amount(price):
    return float(price.replace("$", "").replace(",", ""))


def format_european(number):
    return f"{number:,}".translate(str.maketrans(",.", ".,")).removesuffix(",0")


def transform_rows(transform, **dialect):
    return lambda rows, kind: format_csv([transform(row) for row in rows], **dialect)


def format_padded(rows, kind):
    def quote_cell(value):
        return '"{}"'.format(value.replace('"', '""'))

    return "".join(
        ", ".join(map(quote_cell, row)) + "\n" for row in [rows[0], *(r.values() for r in rows)]
    )


FORMS = {
    "as published": transform_text(str),
    "zip": transform_text(
        lambda csv: build_zip({"x/a.csv": csv, "__MACOSX/._a.csv": "", "README": ""})
    ),
    "tabs": transform_values(delimiter="\t"),
    "bars": transform_values(delimiter="|"),
    "all quoted": transform_rows(dict, quoting=csv.QUOTE_ALL),
    "old Mac": transform_rows(dict, lineterminator="\r", quoting=csv.QUOTE_ALL),
    "space after separator": format_padded,
    "BOM": transform_text(lambda csv: "\ufeff" + csv),
    "no final newline": transform_text(str.rstrip),
    "titles": transform_text(lambda csv: 'sep=,\nExport of "listings\n,,,\n\n' + csv),
    "empty rows": transform_text(
        lambda csv: csv + "\n  \n,,\n" + "," * csv.split("\n")[0].count(",") + "\n"
    ),
    "header as words": transform_rows(
        lambda r: {f"{k.upper().replace('_', ' ')} ": r[k] for k in r}
    ),
    "reordered": transform_rows(lambda row: dict(reversed(row.items()))),
    "index and extra": transform_rows(lambda row: {"": "0"} | row | {"notes": "x"}),
    "TRUE": transform_values(boolean={"t": "TRUE", "f": "FALSE"}.get),
    "pandas": transform_values(number=float, money=parse_amount, date="{} 00:00:00".format),
    "ids with a point": transform_values(id="{}.0".format),
    "padded values": transform_values(
        **dict.fromkeys(["id", "date", "money", "number"], " {} ".format)
    ),
    "Europe": transform_values(
        delimiter=";",
        number=lambda number: format_european(float(number)),
        money=lambda price: format_european(parse_amount(price)) + "\xa0€",
    ),
    "US thousands": transform_values(number=lambda n: n if "." in n else f"{int(n):,}"),
    "R": transform_rows(
        lambda r: {k: v.replace("28000000", "2.8e+07") or "NA" for k, v in r.items()}
    ),
    "day first": transform_dates("%d/%m/%Y"),
    "month first": transform_dates("%m/%d/%y"),
    "dots": transform_dates("%d.%m.%Y"),
    "year first": transform_dates("%Y/%m/%d"),
    "month name": transform_dates("%d-%b-%y"),
    "long date": transform_dates("%A, %B %d, %Y"),
    "serial": transform_values(
        date=lambda day: (date.fromisoformat(day) - date(1899, 12, 30)).days
    ),
}


def parse_numbers(rows, kind):
    return reformat_rows(rows, kind, number=float, money=parse_amount)


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("form", FORMS)
def test_same_as_the_clean_file(ingester, kind, form):
    rows = getattr(synthetic, f"build_{kind}")()
    ingester.import_file(FORMS[form](rows, kind))
    expected = convert_to_bronze(rows, kind)
    if form == "R" and kind == "reviews":  # No typed column shows that NA is more than a comment.
        expected = [row | {"comments": row["comments"] or "NA"} for row in expected]
    assert parse_numbers(ingester.read_rows(kind), kind) == parse_numbers(expected, kind)


@pytest.mark.skipif(not (SHARED / "resaved").is_dir(), reason="../shared/resaved is absent")
@pytest.mark.parametrize("name", ["excel-us", "excel-europe", "pandas", "titled"])
def test_shared_resaved_files(ingester, name):
    for city in ("clean", name):
        ingester.import_file((SHARED / "resaved" / f"{city}.csv").read_bytes(), city=city)
    assert parse_numbers(ingester.read_rows(city=name), "listings") == parse_numbers(
        ingester.read_rows(city="clean"), "listings"
    )


def test_the_sites_files_need_no_repair(ingester, site, monkeypatch):
    monkeypatch.setitem(sys.modules, "staylake_ingest.repair", None)
    site.add_snapshot()
    assert "5 stored" in ingester.run("ingest")
    ingester.import_file(
        format_csv(build_listings(longitude="-8e-05", bedrooms="2.0", price="1205")), city="london"
    )


def test_labels_are_trimmed_and_composed(ingester):
    label = unicodedata.normalize("NFD", "Côte Nord")
    ingester.import_file(
        format_csv(build_listings(neighbourhood_cleansed=label, room_type="Entire home/apt "))
    )
    assert ingester.read_rows() == convert_to_bronze(build_listings(), "listings")


def test_an_unreadable_value_stays_for_the_audit(ingester):
    invalid_values = {
        "id": "Total",
        "price": "free",
        "host_since": "31/31/2020",
        "latitude": "-3.781.555",
    }
    rows = build_listings()
    rows[0] |= invalid_values
    ingester.import_file(format_csv(rows))
    assert {name: ingester.read_rows()[0][name] for name in invalid_values} == invalid_values


@pytest.mark.parametrize(
    ("prices", "expected"),
    [
        (["1.205", "900"], [1205, 900]),
        (["1,205", "900"], [1205, 900]),
        (["1.205", "9.5"], [1.205, 9.5]),
        (["1.205", "9,5"], [1205, 9.5]),
        (["CHF 1'205.50", "R$ 1.205,50"], [1205.5, 1205.5]),
    ],
)
def test_a_columns_other_values_resolve_its_decimal_mark(ingester, prices, expected):
    rows = [row | {"price": price} for row, price in zip(build_listings(), prices, strict=False)]
    ingester.import_file(format_csv(rows))
    assert [float(row["price"]) for row in ingester.read_rows()] == expected


ROUNDINGS = {
    "Excel": lambda i: f"{int(i):.5E}",
    "Excel as a number": lambda i: i[:15].ljust(len(i), "0"),
    "float": lambda i: repr(float(i)),
    "float and back": lambda i: str(int(float(i))),
}


@pytest.mark.parametrize("rounding", ROUNDINGS)
def test_rounded_ids_are_recovered_from_the_url_or_refused(ingester, rounding):
    round_ids = transform_values(id=lambda i: ROUNDINGS[rounding](i) if len(i) > 15 else i)
    assert "rounded" in ingester.import_invalid_file(
        round_ids(build_listings(listing_url=""), "listings")
    )
    assert "rounded" in ingester.import_invalid_file(
        round_ids(synthetic.build_summary(), "listings")
    )
    for kind in ("calendar", "reviews"):
        assert "rounded" in ingester.import_invalid_file(
            round_ids(getattr(synthetic, f"build_{kind}")(), kind)
        )
    ingester.import_file(round_ids(build_listings(), "listings"))
    assert [row["id"] for row in ingester.read_rows()] == IDS


def test_an_id_is_not_taken_from_another_listings_url(ingester):
    rows = build_listings()
    rows[0]["id"] = "9.23295E+17"
    assert "rounded" in ingester.import_invalid_file(format_csv(rows))


@pytest.mark.parametrize(
    ("day", "since"), [("2024-03-04", "2020-01-02"), ("2024-04-03", "2020-02-01")]
)
def test_the_snapshot_date_resolves_day_order(ingester, day, since):
    ingester.import_file(
        format_csv(build_listings(last_scraped="03/04/2024", host_since="01/02/2020")), day=day
    )
    assert {(row["last_scraped"], row["host_since"]) for row in ingester.read_rows()} == {
        (day, since)
    }


def test_day_order_is_resolved_by_a_date_at_the_very_end(ingester, monkeypatch):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", 64)
    monkeypatch.setattr("staylake_ingest.reader.rows.ROW_GROUP_BYTES", 1)
    days = ["2020-01-01"] * 10 + ["01/02/2020"] * 10 + ["01/13/2020"]
    ingester.import_file(format_csv([{"listing_id": "1", "date": day} for day in days]))
    assert [row["date"] for row in ingester.read_rows("reviews")][9:11] == [
        "2020-01-01",
        "2020-01-02",
    ]


def test_day_order_that_nothing_resolves_needs_a_flag_which_can_be_corrected(ingester):
    content = format_csv(build_listings(last_scraped="03/03/2024", host_since="01/02/2020"))
    assert "--day-order" in ingester.import_invalid_file(content)
    for order, since in [("dmy", "2020-02-01"), ("mdy", "2020-01-02")]:
        ingester.import_file(content, "--day-order", order)
        assert ingester.read_rows()[0]["host_since"] == since
    assert "1 already archived" in ingester.import_file(content)


def test_mixed_day_orders_are_refused(ingester):
    content = format_csv(build_listings(last_scraped="16/03/2024", host_since="01/13/2020"))
    assert "mixes" in ingester.import_invalid_file(content, "--day-order", "dmy")


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_other_encodings_are_refused_until_named(ingester, encoding):
    content = format_csv(build_listings()).encode(encoding)
    output = ingester.import_invalid_file(content)
    assert "not UTF-8" in output
    assert "--encoding" in output
    ingester.import_file(content, "--encoding", encoding)
    assert ingester.read_rows() == convert_to_bronze(build_listings(), "listings")


@settings(derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.lists(st.text('a,"\r\n\\é😀\0\ufeff ', max_size=8), max_size=6), st.integers(25, 60))
def test_rows_do_not_depend_on_where_blocks_end(tmp_path, monkeypatch, comments, block_bytes):
    monkeypatch.setattr(blocks, "BLOCK_BYTES", block_bytes)
    rows = [{"listing_id": "1", "date": "", "comments": comment} for comment in ["x", *comments]]
    file = synthetic.write_file(tmp_path / "reviews.csv", format_csv(rows))
    header = find_header(next(blocks.read_text_blocks(file, None)))
    body = skip_header(blocks.read_text_blocks(file, None), header)
    tables = read_row_groups(body, header, pa.schema({"comments": pa.string()}))
    actual = [comment or "" for table in tables for comment in table["comments"].to_pylist()]
    assert actual == ["x", *comments]
