"""What is published, against the real files read independently with Python's csv module."""

import csv
import gzip
import shutil
from random import Random

import pytest

from lakes import REAL_SNAPSHOTS, assert_same_contents, needs_real_snapshots, slow

pytestmark = needs_real_snapshots

BAROSSA = REAL_SNAPSHOTS / "australia" / "sa" / "barossa-valley"


def read_rows(path):
    with gzip.open(path, "rt", encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_a_fact_row_joined_to_its_versions_equals_that_days_file(real_lake):
    joined = real_lake.query("""
        select snapshot_date::text, fact.listing_id, listing.host_id, listing.neighbourhood,
            listing.room_type, listing.property_type, listing.accommodates, listing.bedrooms,
            host.is_superhost, host.listing_count
        from gold.fct_occupancy as fact
        join gold.dim_listing as listing using (listing_key)
        join gold.dim_host as host using (host_key)
        where fact.city = 'barossa-valley'
    """)
    published = {row[:2]: row[2:] for row in joined}
    compared = 0
    for path in BAROSSA.glob("*/data/listings.csv.gz"):
        day, rows = path.parts[-3], read_rows(path)
        host_rows = {}
        for row in sorted(rows, key=lambda row: (row["last_scraped"], -int(row["id"]))):
            host_rows[row["host_id"]] = row
        reports_bedrooms = sum(bool(row["bedrooms"]) for row in rows) > 0.05 * len(rows)
        for row in rows:
            *attributes, bedrooms, is_superhost, listing_count = published[day, int(row["id"])]
            assert attributes == [
                int(row["host_id"]),
                row["neighbourhood_cleansed"],
                row["room_type"],
                row["property_type"],
                int(row["accommodates"]),
            ]
            if reports_bedrooms:
                assert bedrooms == (int(float(row["bedrooms"])) if row["bedrooms"] else None)
            superhost = host_rows[row["host_id"]]["host_is_superhost"]
            assert is_superhost == {"t": True, "f": False, "": None}[superhost]
            assert listing_count == sum(other["host_id"] == row["host_id"] for other in rows)
            compared += 1
    assert compared == len(published) > 20_000


def test_review_based_estimates_equal_inside_airbnbs_own(real_lake):
    compared = 0
    for path in REAL_SNAPSHOTS.glob("*/*/*/202[56]-*/data/listings.csv.gz"):
        published = real_lake.query(
            "select listing_id, (estimated_nights_365d, estimated_revenue_365d) "
            "from gold.fct_occupancy where city = ? and snapshot_date = ?",
            *path.parts[-4:-2],
        )
        estimates = dict(published)
        for row in read_rows(path):
            nights, revenue = estimates[int(row["id"])]
            if row["minimum_nights"]:
                assert nights == int(row["estimated_occupancy_l365d"])
                source_revenue = row["estimated_revenue_l365d"]
                assert revenue == (
                    pytest.approx(float(source_revenue), abs=0.5) if source_revenue else None
                )
                compared += 1
            else:
                assert nights is None
    assert compared > 9_000


@slow
def test_barossa_is_the_same_in_any_load_order(real_lake, lake, tmp_path):
    snapshots = sorted(BAROSSA.iterdir())
    Random(7).shuffle(snapshots)
    for part in range(3):
        for snapshot in snapshots[part::3]:
            destination = tmp_path / str(part) / snapshot.relative_to(REAL_SNAPSHOTS)
            shutil.copytree(snapshot, destination, copy_function=shutil.copyfile)
        lake.load(tmp_path / str(part))
    assert_same_contents(
        lake.read_contents(city="barossa-valley"), real_lake.read_contents(city="barossa-valley")
    )


def test_no_real_snapshot_is_flagged_as_partial(real_lake):
    assert real_lake.query("select count(*), bool_or(is_partial) from gold.fct_supply") == [
        (99, False)
    ]


def test_a_snapshot_without_prices_has_null_figures_and_a_reason(real_lake):
    assert real_lake.query("""
        select median_price, like_for_like_price_change, estimated_revenue_365d,
            contains(unavailable_reason, 'price_not_reported')
        from metrics.market_trends where city = 'albany' and snapshot_date = '2026-02-15'
    """) == [(None, None, None, True)]


def test_singapores_median_price_rose_while_the_same_homes_fell(real_lake):
    assert real_lake.query("""
        select price_change_year_on_year, like_for_like_change_year_on_year
        from metrics.city_quarters where city = 'singapore' and quarter_start = '2023-07-01'
    """) == [pytest.approx((0.367, -0.022), abs=0.001)]


def test_barossas_reviews_fell_in_2020(real_lake):
    assert real_lake.query("""
        select review_growth_year_on_year from metrics.market_trends
        where city = 'barossa-valley' and snapshot_date = '2020-12-30'
    """) == [(pytest.approx(-0.24, abs=0.005),)]


def test_the_2020_relabelling_moves_no_property_type(real_lake):
    (before, after) = real_lake.query("""
        select listings from metrics.segment_market
        where city = 'barossa-valley' and segment = 'cottage'
            and snapshot_date in ('2020-07-28', '2020-10-26')
    """)
    assert before[0] == pytest.approx(after[0], rel=0.1)
