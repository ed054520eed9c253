"""Vars, per-city seeds and snapshots that fail the audit, in one lake with an awkward path."""

import json
from functools import partial

import pytest

from lakes import InProcessLake
from uniform_listings import write_snapshot

DAY = "2024-06-15"
ODD_CITY = "l'été = 50% [a]"
VARS = {
    "apply_identity_rule": False,
    "apply_price_rule": False,
    "metropolitan_neighbourhoods": {ODD_CITY: ["L'Île", "Port"]},
    "city_stay_nights": {ODD_CITY: 5, "lisbno": 4},
    "city_currencies": [
        {"city": ODD_CITY, "currency": "ARS"},
        {"city": "lisbon", "currency": "GBP", "valid_from": "2024-07-01"},
    ],
    "extra_exchange_rates": [
        {"currency": "ARS", "rate_date": "2024-06-05", "units_per_eur": 4},
        {"currency": "GBP", "rate_date": "2024-09-16", "units_per_eur": 0.5},
    ],
}


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """The lake and the output of its build."""
    directory = tmp_path_factory.mktemp("files")
    add = partial(write_snapshot, directory)
    municipalities = ["Yarra", "Moreland", "Merri-bek", "Greater Geelong"]
    add("melbourne", DAY, 8, neighbourhood_cleansed=lambda n: municipalities[n % 4])
    add("amsterdam", DAY, 5, estimated_occupancy_l365d="39")
    add("china/hk/hong-kong", DAY, 5)
    add(ODD_CITY, DAY, 5, neighbourhood_cleansed="L'Île")
    add(ODD_CITY, "2024-06-16", 5)
    add("lisbon", DAY, 5, host_identity_verified="f", price=lambda n: 50 * n)
    add("lisbon", "2024-09-16", 5)
    add("paris", DAY, 5, price="$10,000.00")
    add("geneva", DAY, 5, price="1")
    add("bogotá", DAY, 5, price="1")
    add("oslo", DAY, [1, 2, 77, 77], price="1000")
    add("oslo", "2024-09-15", [1, 2, 77], price="1000")
    add("rome", DAY, 5)
    add("rome", "2024-06-08", 5, last_scraped=DAY, last_review=DAY, price="100")
    lake = InProcessLake(tmp_path_factory.mktemp("homes") / "Zoë's lake [city=x]")
    lake.run("ingest", "--from", directory)
    return lake, lake.run("build", "--vars", json.dumps(VARS), succeeds=False)


@pytest.fixture(scope="module")
def lake(build):
    return build[0]


def test_implausible_prices_and_repeated_listings_are_not_published(build):
    lake, output = build
    assert "median_price_is_plausible" in output
    assert "listings_are_not_repeated_under_another_date" in output
    assert lake.query("""
        select snapshot_key from gold.dim_snapshot
        where city in ('paris', 'geneva', 'bogotá', 'rome')
    """) == [(f"rome:{DAY}",)]


def test_a_repeated_listing_id_fails_only_its_own_snapshot(build):
    lake, output = build
    assert "listing_id=77" in output
    assert lake.query("select listing_key from gold.dim_listing where listing_id = 77") == [
        ("oslo:77:2024-09-15",)
    ]


def test_a_configured_city_that_is_not_in_the_lake_is_a_warning(build):
    assert "city=lisbno" in build[1]


def test_only_melbournes_metropolitan_municipalities_are_in_scope(lake):
    assert lake.query("""
        select distinct neighbourhood, exclusion_reason from gold.fct_occupancy
        where city = 'melbourne' order by neighbourhood
    """) == [
        ("Greater Geelong", "not_metropolitan"),
        ("Merri-bek", None),
        ("Moreland", None),
        ("Yarra", None),
    ]


def test_a_var_restricts_a_city_to_the_neighbourhoods_that_it_lists(lake):
    assert lake.query(
        "select distinct neighbourhood, is_in_scope from gold.fct_occupancy where city = ? "
        "order by neighbourhood",
        ODD_CITY,
    ) == [("Centre", False), ("L'Île", True)]


def test_every_listing_passes_a_rule_that_is_switched_off(lake):
    assert lake.query("""
        select distinct in_scope_listings, is_price_rule_applied, price_band_low
        from metrics.city_snapshots where city = 'lisbon'
    """) == [(5, False, None)]


@pytest.mark.parametrize(("city", "nights"), [("amsterdam", 39), (ODD_CITY, 50), ("rome", 30)])
def test_the_stay_length_is_per_city(lake, city, nights):
    assert lake.query(
        "select distinct estimated_nights_365d from gold.fct_occupancy where city = ?", city
    ) == [(nights,)]


@pytest.mark.parametrize(
    ("city", "expected"),
    [
        ("hong-kong", [("HKD", pytest.approx(100 / 8.347))]),
        # The rate is 10 days old, and then too old.
        (ODD_CITY, [("ARS", 25), ("ARS", None)]),
        ("lisbon", [("EUR", 150), ("GBP", 200)]),
    ],
)
def test_a_citys_own_currency_and_extra_rates_have_priority(lake, city, expected):
    assert expected == lake.query(
        "select currency, median_price_eur from metrics.city_snapshots where city = ? "
        "order by snapshot_date",
        city,
    )
