"""How unusual data is displayed. Each release is the demo's, edited with SQL."""

import pytest

from report_pages import (
    PHONE_WIDTH,
    assert_drawn,
    download_rows,
    find_chart,
    list_chart_labels,
)
from staylake.core.paths import Home
from staylake.report import write_report

MARKUP = """=</script><img src=x onerror="window.ran=1">{{ 7*7 }}{city}'"""
LATEST = "city = 'port-imaginary' and snapshot_date = '2026-06-22'"
FINDING = "Failed: ids_are_unique: 1 row\n  in port-imaginary 2030-01-01\n  row: host_id=424242"


@pytest.fixture(scope="module")
def edited_site(write_site, list_views):
    """Port Imaginary's latest snapshot is partial, and Villa Ficticia's are ten years apart."""
    partial_views = set(list_views("is_partial")) & set(list_views("snapshot_date"))
    return write_site(
        "".join(
            f"update metrics.{view} set is_partial = true where {LATEST};" for view in partial_views
        )
        + "".join(
            f"update metrics.{view} set snapshot_date = snapshot_date - interval 10 year "
            "where city = 'villa-ficticia' and snapshot_date < '2025-09-01';"
            for view in list_views("snapshot_date")
        )
        + f"""
        update metrics.city_snapshots set partial_reason = 'It lacks its long stays.'
            where {LATEST};
        insert into metrics.snapshot_warnings (city, snapshot_date, warning)
            values ('port-imaginary', '2024-03-22', 'The median price rose from 120 to 164.');
        update metrics.market_slices set median_price = null, median_price_eur = null,
            estimated_revenue_per_listing = null
            where city = 'villa-ficticia' and snapshot_date = '2025-09-12';
        update metrics.column_coverage set is_reported = false
            where city = 'villa-ficticia' and snapshot_date = '2025-09-12'
            and column_name = 'price';
        update metrics.market_slices set listings = 6
            where {LATEST} and neighbourhood in ('Hearsay', 'Reverie');
        insert into metrics.market_slices
            (city, snapshot_date, neighbourhood, room_type, stay_type, is_small_group, listings)
            values ('port-imaginary', '2026-06-22', 'Tiny', 'all', 'all', true, 1);
        """
        + "".join(
            f"insert into metrics.{view} select * replace ('instant' as trait, "
            f"'Instant booking' as trait_label) from metrics.{view} where trait = 'superhost';"
            for view in ("host_traits", "host_trait_occupancy")
        ),
        held_back=[("port-imaginary", "2030-01-01")],
        held_back_findings=[FINDING],
    )


def test_a_city_page_flags_partial_warned_and_held_back_snapshots(open_page, edited_site):
    page = open_page(edited_site / "cities/port-imaginary.html")
    notices = page.inner_text("#notices")
    assert "22 Jun 2026: Partial snapshot. It lacks its long stays." in notices
    assert "held back the new files of 1 Jan 2030" in notices
    assert "Partial snapshot" in page.inner_text("#map-listings")
    assert "A hollow point is a partial snapshot" in page.inner_text("#supply")
    assert find_chart(page.locator("#supply")).locator("path[fill=white]").count() == 1
    assert download_rows(page.locator("#supply"))[-1]["is_partial"] == "true"

    page.get_by_label("Snapshot", exact=True).select_option("2024-03-22")
    for selector in ("#notices", "#map-listings .flags", "#supply .flags"):
        assert "rose from 120 to 164" in page.text_content(selector)


def test_a_city_page_describes_quotes_ties_and_new_traits(open_page, edited_site):
    page = open_page(edited_site / "cities/port-imaginary.html")
    assert "median quote a night" in page.inner_text("#price-headline")
    assert "22 Mar 2026 (prices became stay quotes)" in page.inner_text("#asking-price")
    assert find_chart(page.locator("#asking-price")).locator("[stroke-dasharray]").count() == 1
    ranking = page.inner_text("#ranking-listings")
    assert "Lowest of those shown: Hearsay and Reverie, at 6." in ranking
    assert "Not shown: Tiny. Groups of fewer than 5 hosts are withheld." in ranking
    assert "Superhost" in list_chart_labels(page.locator("#instant-booking"))


def test_a_gap_breaks_the_line_and_a_note_gives_the_reason_that_applies(open_page, edited_site):
    page = open_page(edited_site / "cities/villa-ficticia.html", "measure=median_price")
    assert "12 Sep 2025 (no figure since" in page.inner_text("#supply")
    assert find_chart(page.locator("#supply")).locator(".mark-line path").count() == 2
    revenue = page.inner_text("#estimated-revenue .note")
    assert "Not shown: 12 Sep 2025. The snapshot does not report price." in revenue
    ranking = page.locator("#ranking-median-price")
    assert "2015" in ranking.locator(".period").inner_text()
    assert "The latest snapshot, of 12 Sep 2025, cannot give this figure" in ranking.inner_text()


def test_rankings_set_old_and_partial_snapshots_apart(open_page, edited_site):
    page = open_page(edited_site / "index.html")
    labels = " | ".join(list_chart_labels(page.locator("#where-a-night-costs-most")))
    in_order = [
        *("Stay quotes", "Fabelberg, Jul 2026"),
        *("Partial snapshots: not ranked", "Port Imaginary, Jun 2026 (partial)"),
        *("Over a year older: not ranked", "Villa Ficticia"),
    ]
    assert sorted(in_order, key=labels.index) == in_order
    page.get_by_label("As of").select_option("2024-03")
    rows = download_rows(page.locator("#where-a-night-costs-most"))
    assert max(row["snapshot_date"] for row in rows) == "2024-03-22"


def test_health_says_what_changed_and_shows_no_failing_row(open_page, edited_site, demo_lake):
    text = open_page(edited_site / "health.html").inner_text("main")
    [(input_hash,)] = demo_lake.query("select input_hash from audit.release")
    for expected in (
        *("rose from 120 to 164", "It lacks its long stays."),
        *("ids_are_unique", "1 Jan 2030", input_hash),
    ):
        assert expected in text
    assert "424242" not in (edited_site / "health.html").read_text(encoding="utf-8")


def test_a_panel_without_figures_gives_the_reason(open_page, demo_site):
    text = open_page(demo_site / "cities/little-nowhere.html").inner_text("main")
    for reason in (
        "Only the summary file is available, and it does not report availability_30",
        "No calendar file",
        "No reviews file",
    ):
        assert reason in text


def test_text_from_the_data_stays_text(open_page, write_site, list_views):
    site = write_site(
        "".join(
            f"update metrics.{view} set city = 'zürich 100% #1?' where city = 'fabelberg';"
            for view in list_views("city")
        )
        + "".join(
            f"update metrics.{view} set {column} = $${MARKUP}$$ || {column};"
            for column in ("city_name", "neighbourhood", "segment")
            for view in list_views(column)
        )
    )
    page = open_page(site / "index.html")
    page.locator("#cities a", has_text="Fabelberg").click()
    assert page.inner_text("h1") == f"{MARKUP}Fabelberg"
    ranking = page.locator("#ranking-listings")
    assert download_rows(ranking)[0]["neighbourhood"].startswith(f"'{MARKUP}")
    page.wait_for_selector("body[aria-busy=false]")
    ranking.locator(".mark-rect path").first.hover()
    assert MARKUP in page.inner_text("#tooltip")
    assert page.evaluate("[window.ran, document.images.length]") == [None, 0]


def test_the_index_is_usable_with_120_cities(open_page, write_site, list_views):
    named_views = list_views("city_name")
    site = write_site(
        "".join(
            f"insert into metrics.{view} select rows.* replace (city || copy as city"
            + (", city_name || ' ' || copy as city_name" if view in named_views else "")
            + f") from metrics.{view} as rows, range(116) as copies(copy) where city = 'fabelberg';"
            for view in (
                *("city_snapshots", "market_trends", "city_quarters"),
                *("market_slices", "price_index", "host_trait_pooled"),
            )
        )
    )
    page = open_page(site / "index.html", "city=fabelberg77", width=PHONE_WIDTH)
    assert_drawn(page)
    assert page.locator("#cities a").count() == 120
    ranking = page.locator("#where-there-are-most-listings")
    assert len(download_rows(ranking)) == 120
    assert max(chart.bounding_box()["height"] for chart in page.locator(".chart").all()) < 1600
    assert page.locator("#supply .legend").inner_text() == "Fabelberg 77"


def test_a_release_without_newer_views_shows_only_what_it_can_fill(open_page, write_site):
    site = write_site("""
        drop table metrics.market_slices;
        drop table metrics.host_traits;
        alter table metrics.host_trait_occupancy drop column trait_label;
        alter table metrics.host_trait_occupancy drop column value_label;
        drop table metrics.price_index;
        alter table metrics.city_snapshots drop column open_listings;
        alter table metrics.market_trends drop column open_listings;
    """)
    page = open_page(site / "cities/port-imaginary.html")
    assert "so they are omitted" in page.inner_text("main")
    assert page.locator("#map-listings, #asking-price, #superhost").count() == 3
    assert page.locator("#occupancy-headline, #occupancy-over-time, #price-index").count() == 0


@pytest.mark.parametrize("kept_view", ["city_snapshots", None])
def test_empty_views_still_give_a_site(open_page, write_site, list_views, kept_view):
    site = write_site(
        "".join(f"delete from metrics.{view};" for view in list_views("city") if view != kept_view)
    )
    assert bool(list(site.glob("cities/*"))) == bool(kept_view)
    assert "No city has" in open_page(site / "index.html").inner_text("main")
    if kept_view:
        assert_drawn(open_page(site / "cities/fabelberg.html"))


def test_real_cities(open_page, real_lake, tmp_path):
    site = write_report(Home(real_lake.home, str(real_lake.home)), tmp_path / "site").parent
    page = open_page(site / "cities/singapore.html")
    assert "Kallang" in page.inner_text("#ranking-listings .finding")
    page.select_option("#neighbourhoods-room_type", label="Entire homes")
    assert "Highest of those shown: River Valley" in page.inner_text("#ranking-listings .finding")
    page = open_page(site / "cities/albany.html")
    assert page.inner_text("#estimated-revenue .note") == (
        "Not shown: 15 Feb 2026. The snapshot does not report price."
    )
    page = open_page(site / "cities/quebec-city.html")
    assert page.inner_text("#occupancy-headline .value") == "32%"
    page = open_page(site / "cities/barossa-valley.html")
    assert_drawn(page)
    assert "The most unusual month was Apr 2020" in page.inner_text("body")
    assert "Synthetic" not in page.inner_text("body")
