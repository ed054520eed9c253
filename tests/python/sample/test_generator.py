import csv
import gzip
import json
import os
import subprocess
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date
from itertools import pairwise
from statistics import mean, median

import pytest

from lakes import REAL_SNAPSHOTS, SHARED, needs_real_snapshots
from releases import read_files
from staylake import sample
from staylake.sample import (
    CitySpec,
    generate_listing_rows,
    get_snapshot_directory,
    list_quarterly_dates,
    write_city,
)

CITY = CitySpec(
    "testville", listings=150, dates=list_quarterly_dates("2025-03-15", 5), files=sample.FULL_SET
)


def read_rows(path):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def generate_rows(day, listings=60):
    day = date.fromisoformat(day)
    return generate_listing_rows(CitySpec("eraton", listings=listings, dates=(day,)), day)


@pytest.fixture(scope="module")
def snapshot_directory(tmp_path_factory):
    directory = tmp_path_factory.mktemp("sample")
    write_city(directory, CITY, CITY.dates[-1:])
    return get_snapshot_directory(directory, CITY, CITY.dates[-1])


def test_another_process_writes_the_same_bytes(tmp_path):
    script = (
        "import pathlib, sys; from staylake.sample import *;"
        "write_sample(pathlib.Path(sys.argv[1]), [CitySpec('a', listings=20, files=FULL_SET)])"
    )
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        subprocess.run([sys.executable, "-c", script, tmp_path / seed], env=environment, check=True)
    assert read_files(tmp_path / "1") == read_files(tmp_path / "2")
    assert len(read_files(tmp_path / "1")) == 3 * 5 + 1
    assert (tmp_path / "1" / "MADE_UP").exists()


def test_later_dates_do_not_change_earlier_files(tmp_path):
    write_city(tmp_path / "short", replace(CITY, dates=CITY.dates[:2]))
    write_city(tmp_path / "long", CITY, CITY.dates[:2])
    assert read_files(tmp_path / "short") == read_files(tmp_path / "long")


def test_special_characters_and_long_ids_round_trip(snapshot_directory):
    rows = read_rows(snapshot_directory / sample.LISTINGS)
    assert rows == generate_listing_rows(CITY, CITY.dates[-1])
    text = "".join(row["description"] + row["host_about"] for row in rows)
    assert all(sequence in text for sequence in (",\rs", "\r\n", '\\"', "\t"))
    assert any(int(float(row["id"])) != int(row["id"]) for row in rows)
    assert {row["host_is_superhost"] for row in rows} == {"t", "f", ""}


def test_calendar_and_reviews_agree_with_the_listings(snapshot_directory):
    nights = defaultdict(str)
    for row in read_rows(snapshot_directory / sample.CALENDAR):
        nights[row["listing_id"]] += row["available"]
    reviews = Counter(row["listing_id"] for row in read_rows(snapshot_directory / sample.REVIEWS))
    for row in read_rows(snapshot_directory / sample.LISTINGS):
        assert nights[row["id"]][:30].count("t") == int(row["availability_30"])
        assert nights[row["id"]].count("t") == int(row["availability_365"])
        assert reviews[row["id"]] == int(row["number_of_reviews"])


def test_each_listing_lies_in_its_own_neighbourhood_and_no_other(snapshot_directory):
    def contains_point(ring, x, y):
        return (
            sum(
                (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1)
                for (x1, y1), (x2, y2) in pairwise(ring)
            )
            % 2
        )

    features = json.loads((snapshot_directory / sample.BOUNDARIES).read_text())["features"]
    rings = {f["properties"]["neighbourhood"]: f["geometry"]["coordinates"][0][0] for f in features}
    for row in read_rows(snapshot_directory / sample.LISTINGS):
        point = float(row["longitude"]), float(row["latitude"])
        matching_names = [name for name, ring in rings.items() if contains_point(ring, *point)]
        assert matching_names == [row["neighbourhood_cleansed"]]


def test_listings_leave_return_and_change_host():
    city = replace(CITY, listings=400)
    hosts = [
        {r["id"]: r["host_id"] for r in generate_listing_rows(city, day)} for day in city.dates
    ]
    assert len(hosts[0]) == 400
    assert (hosts[0].keys() - hosts[1].keys()) & hosts[-1].keys()
    assert hosts[-1].keys() - hosts[0].keys()
    assert any(hosts[-1].get(listing, host) != host for listing, host in hosts[0].items())


def test_values_follow_the_era():
    old, blank, quoted = (
        generate_rows("2019-06-01"),
        generate_rows("2026-02-01"),
        generate_rows("2026-04-01"),
    )
    assert max(int(row["review_scores_rating"] or 0) for row in old) > 90
    assert all(row["amenities"][0] == "{" and row["price"][0] == "$" for row in old)
    assert {row["price"] + row["host_since"] for row in blank} == {""}
    assert all(("AUD" in row["price_quote_raw"]) == bool(row["price"]) for row in quoted)
    assert all(row.keys() == rows[0].keys() for rows in (old, blank, quoted) for row in rows)


def test_a_long_stay_is_quoted_as_one_month_divided_by_all_its_nights():
    prices = defaultdict(list)
    for row in generate_rows("2026-04-01", 900):
        if row["price"]:
            quote = json.loads(row["price_quote_raw"])["quote"]
            checkin, checkout = (
                date.fromisoformat(quote[f"requested_{name}_date"])
                for name in ("checkin", "checkout")
            )
            night_count = (checkout - checkin).days
            price = float(row["price"].strip("$").replace(",", ""))
            assert price == pytest.approx(float(quote["total_price"]) / night_count, abs=0.01)
            description = quote["raw_price_line_items"][0]["description"]
            assert (description == "Average monthly price") == (night_count >= 28)
            prices[night_count].append(price)
    assert median(prices[90]) < median(prices[2]) / 3


@pytest.mark.skipif(not (SHARED / "cases").is_dir(), reason="../shared/cases is absent")
def test_quotes_have_the_keys_of_real_quotes():
    def get_keys(rows):
        quote = next(json.loads(r["price_quote_raw"])["quote"] for r in rows if r["price"])
        return list(quote), list(quote["raw_price_line_items"][0])

    real = read_rows(next((SHARED / "cases/stay-quotes").rglob("listings.csv.gz")))
    assert get_keys(generate_rows("2026-04-01")) == get_keys(real)


def test_licences_calendars_titles_and_host_counts_have_the_real_shapes():
    rows = generate_rows("2023-09-01", 600)
    licences = " ".join(row["license"] for row in rows)
    assert all(text in licences for text in ("Act 1993", "pending", "<br />", "24 000111"))
    closed = [row["availability_365"] == "0" for row in rows if row["availability_60"] == "0"]
    assert set(closed) == {True, False}
    assert all(" in " in row["name"] and " bedroom" in row["name"] for row in rows)
    assert not any(" · " in row["name"] for row in generate_rows("2024-03-01"))
    counts = {row["host_id"]: int(row["calculated_host_listings_count"]) for row in rows}
    assert counts == Counter(row["host_id"] for row in rows)


def test_several_processes_write_the_same_bytes_as_one(tmp_path):
    cities = [CitySpec(name, listings=10) for name in "ab"]
    for process_count in (1, 2):
        sample.write_sample(tmp_path / str(process_count), cities, process_count)
    assert read_files(tmp_path / "1") == read_files(tmp_path / "2")


@needs_real_snapshots
def test_headers_are_those_of_the_real_files_of_the_same_date():
    for path in REAL_SNAPSHOTS.rglob("listings.csv.gz"):
        with gzip.open(path, "rt", encoding="utf-8") as file:
            assert list(generate_rows(path.parts[-3], 1)[0]) == next(csv.reader(file)), path
    latest_header = (SHARED / "catalog" / "listings-header-2026-06.csv").read_text().strip()
    assert ",".join(generate_rows("2026-06-01", 1)[0]) == latest_header


def test_planted_effects_show_within_neighbourhoods_and_are_overstated_across_them():
    rows = [row for row in generate_rows("2025-03-01", 5000) if row["availability_365"] != "0"]

    def compute_gap(rows, column):
        with_trait, without_trait = (
            mean(1 - int(row["availability_30"]) / 30 for row in rows if row[column] == flag)
            for flag in "tf"
        )
        return with_trait - without_trait

    def compute_adjusted_gap(column):
        return mean(
            compute_gap([row for row in rows if row["neighbourhood_cleansed"] == name], column)
            for name in CITY.neighbourhoods
        )

    assert compute_adjusted_gap("host_is_superhost") == pytest.approx(
        sample.SUPERHOST_EFFECT, abs=0.015
    )
    assert compute_adjusted_gap("host_has_profile_pic") == pytest.approx(
        sample.PHOTO_EFFECT, abs=0.015
    )
    assert compute_gap(rows, "host_is_superhost") > sample.SUPERHOST_EFFECT + 0.02


def test_reviews_collapse_in_the_planted_month(snapshot_directory):
    months = Counter(row["date"][:7] for row in read_rows(snapshot_directory / sample.REVIEWS))
    collapse = sample.REVIEW_COLLAPSE_MONTH
    year_before = collapse.replace(year=collapse.year - 1)
    assert months[f"{collapse:%Y-%m}"] < months[f"{year_before:%Y-%m}"] / 3
    assert months["2025-01"] > 1.5 * months["2024-07"]
