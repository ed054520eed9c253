"""Seeded random histories. Each city is a case, so one lake tests dozens in a few builds."""

from datetime import date
from random import Random

import pytest

from lakes import InProcessLake, assert_same_contents
from staylake.sample import (
    FULL_SET,
    CitySpec,
    get_snapshot_directory,
    list_quarterly_dates,
    write_city,
    write_listings,
)
from staylake_ingest.archive import Archive

CITIES = [f"city-{number}" for number in range(30)]
DAYS = [str(day) for day in list_quarterly_dates("2022-01-15", 7)]
ROUNDS = 2
TRACKED = ["host_id", "room_type", "bedrooms"]
# One city also has calendars, reviews and boundaries.
FULL_CITY = CitySpec(
    "fullton", listings=30, dates=list_quarterly_dates("2023-03-15", 4), files=FULL_SET
)


def generate_snapshot(random, day):
    is_blank = {column: random.random() < 0.3 for column in ("bedrooms", "host_is_superhost")}
    rows = [
        {
            "id": str(listing),
            "last_scraped": day,
            "host_id": str(listing % 3 if random.random() < 0.9 else 9),
            "host_is_superhost": random.choice(["t", "t", "t", "f", ""]),
            "host_identity_verified": "t",
            "neighbourhood_cleansed": "Centre",
            "room_type": "Entire home/apt" if random.random() < 0.85 else "Private room",
            "bedrooms": random.choice(["2"] * 6 + ["3", ""]),
            "minimum_nights": random.choice(["2", "2", "30"]),
            "number_of_reviews_ltm": str(random.randrange(30)),
            "price": f"${random.randrange(50, 300)}.00",
            **{f"availability_{days}": str(random.randrange(31)) for days in (30, 60, 90, 365)},
        }
        for listing in range(1, 9)
        if listing == 1 or random.random() < 0.75
    ]
    return [row | {column: "" for column in is_blank if is_blank[column]} for row in rows]


@pytest.fixture(scope="module")
def history(tmp_path_factory):
    """Files arrive late, are corrected, excluded and restored."""
    directory, random = tmp_path_factory.mktemp("history"), Random(11)
    lake, files, excluded = InProcessLake(directory / "lake"), {}, set()
    for number, full_city_days in enumerate([[0, 2, 3], [1]]):
        round_directory = directory / f"round-{number}"
        for key in ((city, day) for city in CITIES for day in DAYS if random.random() < 0.45):
            files[key] = generate_snapshot(random, key[1])
            write_listings(round_directory.joinpath(*key, "listings.csv"), files[key])
        write_city(round_directory, FULL_CITY, [FULL_CITY.dates[index] for index in full_city_days])
        lake.run("ingest", "--from", round_directory)
        excluded ^= {key for key in files if random.random() < 0.2}
        for key in files:
            Archive(str(lake.home)).set_excluded(*key, key in excluded)
        if number == ROUNDS - 1:
            lake.run("exclude", FULL_CITY.name, FULL_CITY.dates[2])
        # Several batches, against one in the full build.
        lake.run("build", "--vars", "{batch_rows: 500}")
    final = directory / "final"
    for key in files.keys() - excluded:
        write_listings(final.joinpath(*key, "listings.csv"), files[key])
    write_city(final, FULL_CITY, [FULL_CITY.dates[index] for index in (0, 1, 3)])
    assert get_snapshot_directory(final, FULL_CITY, FULL_CITY.dates[0]).is_dir()
    return lake, {key: files[key] for key in files.keys() - excluded}, final


def compute_expected_versions(snapshots):
    """A naive implementation of the rules of history. `snapshots` maps a date to its rows."""
    days = sorted(snapshots)
    rows = {day: {row["id"]: row for row in snapshots[day]} for day in days}

    def get_value(listing, day, column):
        nearest = [d for d in reversed(days) if d <= day] + [d for d in days if d > day]
        for other in nearest:
            if listing in rows[other] and any(row[column] for row in snapshots[other]):
                return rows[other][listing][column] or None

    for listing in {listing for day in days for listing in rows[day]}:
        open_version = None
        for day in [*days, "9999-12-31"]:
            is_present = listing in rows.get(day, {})
            values = [get_value(listing, day, column) for column in TRACKED] if is_present else None
            if open_version and open_version[1] != values:
                yield (listing, *open_version[1], open_version[0], day)
                open_version = None
            if is_present and not open_version:
                open_version = (day, values)


def test_versions_follow_the_rules_in_any_order_of_arrival(history):
    lake, files, _ = history
    expected = {
        (city, *version)
        for city in CITIES
        for version in compute_expected_versions({d: r for (c, d), r in files.items() if c == city})
    }
    published = lake.query(f"""
        select columns(*)::text from (
            select city, listing_id, {", ".join(TRACKED)}, valid_from, valid_to
            from gold.dim_listing where city like 'city-%'
        )
    """)
    assert len(published) == len(expected) > 400
    assert set(published) == expected


def test_restated_versions_stay_in_the_dbt_snapshot(history):
    ((restated, last_end),) = history[0].query("""
        select count(dbt_valid_to), max(valid_to) filter (valid_to < '9999-12-31')
        from snapshots.listing_history where city like 'city-%'
    """)
    assert restated > 0
    assert last_end <= date.fromisoformat(DAYS[-1])


def test_an_incremental_build_equals_a_full_build(history, lake):
    incremental_lake, _, final_directory = history
    lake.load(final_directory)
    # The fingerprint covers the vars, and batch_rows differs.
    assert_same_contents(
        incremental_lake.read_contents(ignored_column="partition_fingerprint"),
        lake.read_contents(ignored_column="partition_fingerprint"),
    )
