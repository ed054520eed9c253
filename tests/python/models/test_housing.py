"""The housing views, on the cities of scenarios/housing.py and on the real snapshots."""

import hashlib

import pytest


def query_indicators(lake, city, columns):
    return lake.query(
        f"""select {columns} from metrics.housing_indicators
        where city = ? and segment_type = 'city' order by snapshot_date""",
        city,
    )


def test_city_overview_counts_all_stays_and_short_stays(market_lake):
    assert market_lake.query("""
        select stay_type, listings, entire_homes, private_rooms, shared_rooms, hotel_rooms,
            multi_host_listings, licensed_listings, exempt_listings, pending_listings,
            unlicensed_listings, unavailable_reason
        from metrics.city_overview where city = 'housing-licences' order by stay_type
    """) == [
        ("all", 12, 9, 1, 1, 1, 6, 5, 1, 1, 5, None),
        ("short_term", 8, 5, 1, 1, 1, 2, 5, 1, 1, 1, None),
    ]


def test_long_stays_do_not_count_as_short_stay_homes(market_lake):
    # 15 reviews are 90 nights, and 14 are 84. Two reviews are 116 nights or more from 29 a stay.
    assert query_indicators(
        market_lake,
        "housing-licences",
        """full_time_homes, short_stay_full_time_homes, licence_blank_listings,
        short_stay_licence_blank_listings, long_stay_listings, shared_licence_listings""",
    ) == [(6, 2, 5, 1, 5, 2)]


@pytest.mark.parametrize(
    ("city", "columns", "reason"),
    [
        ("no-room-type", "entire_homes, entire_home_share, full_time_homes", "room_type"),
        ("no-review-rate", "full_time_share, short_stay_full_time_homes", "number_of_reviews_ltm"),
        ("no-minimum-stay", "short_stay_listings, long_stay_share", "minimum_nights"),
        ("no-minimum-stay", "licence_blank_listings, shared_licence_listings", "license"),
    ],
)
def test_an_unreported_input_gives_null_with_its_reason(market_lake, city, columns, reason):
    ((listings, reasons, *figures),) = query_indicators(
        market_lake, f"housing-{city}", f"listings, unavailable_reason, {columns}"
    )
    assert listings == 10
    assert set(figures) == {None}
    assert f"{reason}_not_reported" in reasons.split(",")


def test_changes_compare_with_the_snapshot_nearest_to_a_year_before(market_lake):
    rows = query_indicators(
        market_lake,
        "housing-growth",
        """year_ago_snapshot_date::text, round(short_stay_listings_change_year_on_year, 6),
        round(short_stay_full_time_homes_change_year_on_year, 6)""",
    )
    # The nights of 2018 come from lifetime review rates, so they compare with no later year.
    assert rows == [
        (None, None, None),
        ("2018-06-20", 0.25, None),
        ("2018-06-20", 0.3, None),
        ("2019-06-15", 0.2, 0.2),
    ]


def test_a_partial_snapshot_is_flagged_and_has_no_change(market_lake):
    rows = query_indicators(
        market_lake,
        "housing-partial",
        "is_partial, long_stay_share, contains(unavailable_reason, 'partial_snapshot')",
    )
    assert rows == [(False, 0.4, False), (False, 0.4, False), (True, 0, True), (False, 0.4, False)]
    changes = query_indicators(market_lake, "housing-partial", "listings_change_year_on_year")
    assert changes[2] == (None,)


def test_neighbourhoods_add_up_to_the_listings_of_the_snapshot(market_lake):
    assert market_lake.query("""
        select count(*) > 100, count(*) filter (total is distinct from listings)
        from metrics.city_snapshots left join (
            select city, snapshot_date, sum(listings) as total from metrics.housing_indicators
            where segment_type = 'neighbourhood' group by all
        ) using (city, snapshot_date)
        where listings > 0
    """) == [(True, 0)]


def test_a_licence_is_shared_only_between_hosts(market_lake):
    assert market_lake.query("""
        select licence_group_id, hosts, listings, entire_homes, contains(note, 'not proof')
        from metrics.shared_licences where city = 'housing-licences'
    """) == [(4, 2, 2, 1, True)]


def test_neither_a_licence_number_nor_its_hash_is_served(market_lake):
    served = repr(market_lake.read_contents(city="housing-licences"))
    assert "771204" not in served
    assert hashlib.md5(b"zq771204").hexdigest() not in served


def test_operators_are_ranked_by_listings(market_lake):
    assert market_lake.query("""
        select operator_rank, host_id, listings, listing_share, short_stay_entire_homes
        from metrics.largest_operators where city = 'housing-licences' order by operator_rank
    """) == [(1, 9, 4, 4 / 12, 0), (2, 6, 2, 2 / 12, 2)]


def test_a_timeline_shows_a_listing_that_leaves_and_returns(market_lake):
    assert market_lake.query("""
        select snapshot_date::text, previous_snapshot_date::text, price, price_set_aside_reason
        from metrics.listing_timeline
        where city = 'housing-partial' and listing_id = 61 order by snapshot_date
    """) == [
        ("2025-03-20", None, 100, None),
        ("2026-01-20", "2025-03-20", 100, None),
        ("2026-05-26", "2026-03-27", None, "monthly_quote"),
    ]


def test_vancouvers_blank_licences_are_nearly_all_long_stays(real_lake):
    assert query_indicators(
        real_lake,
        "vancouver",
        "full_time_homes, licence_blank_listings, short_stay_licence_blank_listings",
    )[-1] == (2342, 1342, 4)
    assert real_lake.query("""
        select snapshot_date::text, valid_from::text, exceeding_listings
        from metrics.rule_exceedances where city = 'vancouver'
    """) == [("2026-01-18", "2024-10-08", 4)]
