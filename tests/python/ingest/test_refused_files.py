"""A wrong file gets a message that names it and the cause, and stores nothing."""

import gzip

import pytest

from ingest import synthetic
from ingest.synthetic import (
    build_calendar,
    build_listings,
    build_reviews,
    build_zip,
    compress_csv,
    format_csv,
    write_file,
)
from staylake_ingest import limits

COMPRESSED = compress_csv(build_listings())
REVIEWS = format_csv(build_reviews())
DISTANT_COORDINATES = {"latitude": "47.37", "longitude": "8.54"}

INVALID_FILES = {
    "html": ("listings.csv.gz", b"\n<!DOCTYPE html><title>403</title>", "HTML"),
    "empty": ("listings.csv.gz", b"", "empty"),
    "empty gzip": ("listings.csv.gz", gzip.compress(b"", mtime=0), "empty"),
    "no rows": ("listings.csv", "id,host_id\n,\n", "no rows"),
    "header alone": ("listings.csv", "id,host_id", "no rows"),
    "truncated gzip": ("listings.csv.gz", COMPRESSED[:-40], "truncated"),
    "no gzip trailer": ("listings.csv.gz", COMPRESSED[:-8], "truncated"),
    "wrong checksum": ("listings.csv.gz", COMPRESSED[:-8] + bytes(8), "damaged"),
    "damaged gzip": (
        "listings.csv.gz",
        COMPRESSED[:10] + b"\xff" * 40 + COMPRESSED[50:],
        "damaged",
    ),
    "truncated in a row": ("listings.csv", format_csv(build_listings())[:-40], "row 5 has"),
    "truncated in the last field": ("reviews.csv", REVIEWS[: REVIEWS.rindex("merci")], "truncated"),
    "workbook": ("listings.xlsx", build_zip({"[Content_Types].xml": ""}), "Excel"),
    "two files in a zip": ("listings.zip", build_zip({"a.csv": "", "b.csv": ""}), "has 2 CSV"),
    "truncated zip": ("listings.zip", build_zip({"a.csv": REVIEWS})[:-30], "truncated"),
    "no host_id": ("file.csv", "id,last_scraped,neighbourhood\n1,,x\n", "has no host_id column"),
    "unknown header": ("file.csv", "a,b\n1,2\n", "starts with 'a,b'"),
    "two id columns": ("listings.csv", "id,host_id,ID\n1,2,3\n", "two columns named id"),
    "no id": ("listings.csv", "host_id,neighbourhood\n1,x\n", "has no id column"),
    "calendar as listings": (
        "listings.csv.gz",
        compress_csv(build_calendar()),
        "is a calendar file",
    ),
    "calendar without nights": ("file.csv", "listing_id,date,price\n1,2024-03-16,9\n", "available"),
    "old listings": (
        "listings.csv",
        format_csv(build_listings("2023-12-16")),
        "scraped around 2023-12-16",
    ),
    "new listings": (
        "listings.csv",
        format_csv(build_listings("2024-06-16")),
        "scraped around 2024-06-16",
    ),
    "old calendar": (
        "calendar.csv",
        format_csv(build_calendar("2023-12-16")),
        "start around 2023-12-16",
    ),
    "new reviews": ("reviews.csv", format_csv(build_reviews("2024-06-16")), "run to 2024-06-16"),
    "old reviews": (
        "reviews.csv",
        format_csv(build_reviews("2023-03-16") * 70),
        "run to 2023-03-16",
    ),
    "truncated GeoJSON": ("neighbourhoods.geojson", '{"features": [', "truncated"),
    "other JSON": ("neighbourhoods.geojson", '{"features": [{"geometry": 1}]}', "not a GeoJSON"),
    "deep JSON": ("neighbourhoods.geojson", '{"a":' + "[" * 100_000, "not a GeoJSON"),
    "long field": ("reviews.csv", REVIEWS + "1,,," + "x" * 2**20 + "x\n", "limit of 1 MB"),
    "unterminated field": ("reviews.csv", REVIEWS + '1,,,"' + "x\n" * 2**22, "limit of 1 MB"),
    "too many columns": ("listings.csv", "id,host_id" + "," * 2**20, "1000 columns"),
}


@pytest.mark.parametrize("case", INVALID_FILES)
def test_invalid_file(ingester, case):
    name, content, expected_error = INVALID_FILES[case]
    assert expected_error in ingester.import_invalid_file(content, name=name)


def test_a_gzip_bomb_is_refused_long_before_its_end(ingester, monkeypatch):
    monkeypatch.setattr(limits, "RATIO_CHECK_START_BYTES", 4 << 20)
    bomb = gzip.compress(REVIEWS.encode()) + gzip.compress(b"\n" * 2**22) * 8
    assert "250 times its size" in ingester.import_invalid_file(bomb)


def test_the_decompressed_size_is_limited(ingester, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 4)
    assert "more than the limit" in ingester.import_invalid_file(COMPRESSED)


def test_too_many_blank_rows_are_refused(ingester, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BLANK_ROW_COUNT", 4)
    assert "blank rows" in ingester.import_invalid_file(REVIEWS + " \n" * 5)


def test_an_invalid_file_does_not_stop_the_others(ingester):
    synthetic.write_snapshot(ingester.input_directory, "seaview")
    write_file(ingester.input_directory / "seaview" / synthetic.DAY / "data/calendar.csv.gz", b"")
    assert "5 stored" in ingester.run("ingest", "--from", ingester.input_directory, succeeds=False)


def test_a_snapshot_far_from_archived_ones_is_refused_until_they_are_excluded(ingester):
    ingester.import_file(COMPRESSED)
    far = format_csv(build_listings("2024-06-16", **DISTANT_COORDINATES))
    assert "km from" in ingester.import_invalid_file(far, day="2024-06-16")
    ingester.run("exclude", "seaview", synthetic.DAY)
    ingester.import_file(far, day="2024-06-16")


def test_in_a_new_city_the_majority_determines_the_location(ingester):
    for day, coordinates in [
        ("2024-01-10", DISTANT_COORDINATES),
        ("2024-02-10", {}),
        ("2024-03-10", {}),
    ]:
        write_file(
            ingester.input_directory / "seaview" / day / "listings.csv",
            format_csv(build_listings(day, **coordinates)),
        )
        write_file(
            ingester.input_directory / "seaview" / day / "calendar.csv",
            format_csv(build_calendar(day)),
        )
    assert "2024-01-10" in ingester.run(
        "ingest", "--from", ingester.input_directory, succeeds=False
    )
    assert {entry.snapshot_date for entry in ingester.read_manifest()} == {
        "2024-02-10",
        "2024-03-10",
    }


@pytest.mark.parametrize(
    ("arguments", "expected_error"),
    [
        (["--from", "absent"], "does not exist"),
        (["--from", "input/file.csv"], "CITY --date"),
        (["--from", "input"], "no files laid out"),
        (["--date", "16/03/2024"], "YYYY-MM-DD"),
        (["--only", "hosts"], "--only takes"),
        (["--from", "input", "--encoding", "zip"], "not a known text encoding"),
        (["../up"], "cannot be a city"),
        ([".."], "cannot be a city"),
        (["a\nb"], "cannot be a city"),
    ],
)
def test_invalid_arguments(ingester, arguments, expected_error):
    write_file(ingester.input_directory / "file.csv", COMPRESSED)
    assert expected_error in ingester.run("ingest", *arguments, succeeds=False)
    assert not ingester.get_modification_times()
