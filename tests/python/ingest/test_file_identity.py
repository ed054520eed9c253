"""Which city, date and kind a file gets, and which file of a snapshot is current."""

import shutil
from datetime import date, timedelta
from itertools import permutations

import pytest

from ingest.synthetic import (
    DAY,
    add_days,
    build_listings,
    build_summary,
    compress_csv,
    format_csv,
    write_file,
    write_snapshot,
)
from lakes import SHARED
from staylake_ingest.cities import SITE_CITIES, get_match_key, resolve_city_name

MINIMAL = f"id,last_scraped,host_id\n1,{DAY},1001\n"


@pytest.mark.parametrize(
    ("input_name", "expected"),
    [
        ("barossa_valley", "barossa-valley"),
        ("Barossa Valley", "barossa-valley"),
        ("zürich", "zurich"),
        ("sao-paulo", "são-paulo"),
        ("Washington, D.C.", "washington-dc"),
        ("My Town", "my town"),
    ],
)
def test_a_typed_name_or_directory_reaches_the_catalogs_city(ingester, input_name, expected):
    assert "warning" not in ingester.import_file(MINIMAL, city=input_name)
    write_file(
        ingester.input_directory / input_name / "2024-06-10/listings.csv",
        compress_csv(build_listings("2024-06-10")),
    )
    ingester.run("ingest", "--from", ingester.input_directory, input_name)
    ingester.run("exclude", input_name, DAY)
    assert ingester.list_snapshots() == [(expected, DAY), (expected, "2024-06-10")]


def test_catalog_cities_have_distinct_keys_and_resolve_to_themselves():
    assert len(set(map(get_match_key, SITE_CITIES))) == len(SITE_CITIES)
    assert [resolve_city_name(c.upper().replace("-", " ")) for c in SITE_CITIES] == SITE_CITIES


def test_another_name_loads_with_a_suggestion(ingester):
    assert "Did you mean melbourne?" in ingester.import_file(MINIMAL, city="melborne")
    assert ingester.list_snapshots() == [("melborne", DAY)]


def test_an_archived_name_keeps_its_history(ingester):
    ingester.import_file(MINIMAL, city="placeholder")
    (ingester.home / "archive/placeholder").rename(ingester.home / "archive/barossa_valley")
    [record] = ingester.home.rglob("*.record.json")
    record.write_text(record.read_text().replace("placeholder", "barossa_valley"))
    shutil.rmtree(ingester.home / "bronze")
    ingester.import_file(
        compress_csv(build_listings("2024-06-10")), city="barossa_valley", day="2024-06-10"
    )
    ingester.run("exclude", "barossa_valley", DAY)
    assert {city for city, _ in ingester.list_snapshots()} == {"barossa_valley"}


def test_an_import_keeps_two_regions_with_one_last_segment(ingester):
    for root in ("canada/bc/victoria", "australia/vic/victoria"):
        write_snapshot(ingester.input_directory, root)
    output = ingester.run(
        "ingest", "--from", ingester.input_directory, "victoria", "absent", succeeds=False
    )
    assert "has no city absent" in output
    assert "0 stored" in ingester.run("ingest", "--from", ingester.input_directory / "canada")
    assert {city for city, _ in ingester.list_snapshots()} == {"victoria-bc", "victoria-vic"}


def test_a_future_date_is_refused(ingester):
    day = str(date.today() + timedelta(3))
    assert "in the future" in ingester.import_invalid_file(
        compress_csv(build_listings(day)), day=day
    )


@pytest.mark.parametrize("is_summary", [False, True])
def test_the_same_listings_file_under_two_dates_is_refused(ingester, is_summary):
    rows = [row | {"last_review": add_days(DAY, -n)} for n, row in enumerate(build_summary())]
    content = format_csv(rows if is_summary else build_listings())
    for day in ("2024-02-20", DAY):
        write_file(ingester.input_directory / "seaview" / day / "listings.csv", content)
    output = ingester.run("ingest", "--from", ingester.input_directory, succeeds=False)
    assert f"identical to the listings of seaview {DAY}" in output
    assert ingester.list_snapshots() == [("seaview", DAY)]
    assert "identical" in ingester.import_invalid_file(content, day="2024-04-01")
    ingester.run("exclude", "seaview", DAY)
    ingester.import_file(content, day="2024-04-01")


def test_identical_summaries_with_no_dates_in_them_load(ingester):
    for day in (DAY, "2024-06-10"):
        ingester.import_file(format_csv(build_summary()), day=day)
    assert len(ingester.read_manifest()) == 2


def test_a_neighbourhood_list_may_have_coordinates(ingester):
    ingester.import_file("neighbourhood,latitude,longitude\nPort,-37.8,144.9\n")
    assert [entry.kind for entry in ingester.read_manifest()] == ["neighbourhoods"]


def test_the_header_decides_the_kind_unless_the_file_has_a_site_name(ingester):
    write_file(
        ingester.input_directory / "seaview" / DAY / "airbnb_review_scores.csv",
        format_csv(build_summary()),
    )
    ingester.run("ingest", "--from", ingester.input_directory, "--only", "listings")
    assert [entry.kind for entry in ingester.read_manifest()] == ["listings"]
    assert "but is a listings file" in ingester.import_invalid_file(MINIMAL, name="reviews.csv")


@pytest.mark.parametrize("files", list(permutations([MINIMAL, format_csv(build_summary())])))
def test_a_detailed_file_with_fewer_columns_does_not_supersede_the_summary(ingester, files):
    ingester.import_file(files[0])
    assert "the summary is used" in ingester.import_file(files[1])
    assert ingester.read_rows()[0]["room_type"] == "Entire home/apt"


def test_a_file_with_fewer_columns_supersedes_only_with_the_flag(ingester):
    ingester.import_file(compress_csv(build_listings()))
    output = ingester.import_invalid_file(MINIMAL)
    assert "room_type" in output
    assert "--allow-fewer-columns" in output
    ingester.import_file(MINIMAL, "--allow-fewer-columns")
    assert ingester.read_rows()[0]["room_type"] is None


def test_of_two_files_in_one_directory_the_one_with_more_columns_is_current(ingester):
    write_file(ingester.input_directory / "seaview" / DAY / "listings.csv", MINIMAL)
    write_file(
        ingester.input_directory / "seaview" / DAY / "original.csv", format_csv(build_listings())
    )
    for _ in range(2):
        ingester.run("ingest", "--from", ingester.input_directory)
        assert ingester.read_manifest()[0].file_name == "original.csv"


def test_one_invalid_byte_is_located_without_encoding_advice(ingester, monkeypatch):
    monkeypatch.setattr("staylake_ingest.reader.blocks.BLOCK_BYTES", 32)
    content = "id,host_id,name\n" + "".join(f"{n},1,Casa\n" for n in range(1, 9))
    output = ingester.import_invalid_file(
        content.encode() + b"9,1,\xbf\n" + "10,1,Peñón\n".encode()
    )
    assert "line 10 has the invalid byte 0xBF" in output
    assert "--encoding" not in output


@pytest.mark.skipif(not (SHARED / "cases").is_dir(), reason="../shared/cases is absent")
def test_shared_cases(ingester):
    def get_arguments(name, day):
        return {"content": (SHARED / "cases" / name).read_bytes(), "name": name, "day": day}

    output = ingester.import_invalid_file(**get_arguments("one-bad-byte.csv", "2019-09-19"))
    assert "line 2" in output
    assert "cp1252" not in output
    assert "no host_id column" in ingester.import_invalid_file(
        **get_arguments("no-host-id.csv", "2024-12-30")
    )
    ingester.import_file(**get_arguments("listings.csv.zip", "2016-01-04"))
    ingester.import_file(**get_arguments("airbnb_review_scores.csv", "2024-03-16"))
    ingester.run("ingest", "--from", SHARED / "cases/partial")
    assert [entry.kind for entry in ingester.read_manifest()] == ["listings"] * 12
