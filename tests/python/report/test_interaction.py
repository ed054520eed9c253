"""Exploring, linking, downloading and printing, on the demo's site."""

import struct

import pytest

from report_pages import (
    PHONE_WIDTH,
    assert_drawn,
    download_file,
    download_rows,
    find_chart,
    list_chart_labels,
)

CITY = "cities/port-imaginary.html"


def test_choices_select_the_views_rows_and_survive_reload_and_back(open_page, demo_site, demo_lake):
    def assert_ranking(date, room_type, stay_type, column):
        expected = demo_lake.query(
            f"select neighbourhood, {column} from metrics.market_slices "
            "where city = 'port-imaginary' and neighbourhood != 'unknown' and not is_small_group "
            "and snapshot_date = ? and room_type = ? and stay_type = ?",
            *(date, room_type, stay_type),
        )
        rows = download_rows(page.locator("#neighbourhoods .panel").last)
        assert expected
        assert {(row["neighbourhood"], int(row[column])) for row in rows} == set(expected)
        assert [int(row[column]) for row in rows] == sorted((n for _, n in expected), reverse=True)
        assert page.input_value("#trends-room_type") == room_type

    page = open_page(demo_site / "index.html")
    page.get_by_role("link", name="Port Imaginary", exact=True).click()
    page.get_by_label("Snapshot", exact=True).select_option("2024-03-22")
    page.select_option("#neighbourhoods-room_type", label="Entire homes")
    page.select_option("#neighbourhoods-stay_type", label="Short stays")
    page.get_by_label("Show", exact=True).select_option(label="Full-time homes")
    page.reload()
    assert_ranking("2024-03-22", "Entire home/apt", "short_term", "full_time_homes")
    assert page.inner_text("#map-full-time-homes .period") == (
        "22 Mar 2024 · Entire homes · Short stays"
    )
    assert "22 Mar 2024" in page.inner_text("#headlines")
    for _ in range(3):
        page.go_back()
    assert_ranking("2024-03-22", "all", "all", "listings")

    page = open_page(demo_site / CITY, "snapshot=1999-01-01")
    assert "has no “1999-01-01”" in page.inner_text("#notices")


def test_cities_are_compared_through_the_url(open_page, demo_site):
    page = open_page(demo_site / "index.html", "city=fabelberg")
    page.get_by_label("Cities", exact=True).select_option(label="Villa Ficticia")
    page.reload()
    for panel in ("#price-in-euros", "#price-index"):
        rows = download_rows(page.locator(panel))
        assert {row["city"] for row in rows} == {"fabelberg", "villa-ficticia"}
    page.get_by_role("button", name="Remove Fabelberg").click()
    assert page.url.endswith("?city=villa-ficticia")


def test_headlines_and_study_quote_the_views(open_page, demo_site, demo_lake):
    [(occupancy, unavailable)] = demo_lake.query(
        "select occupancy_rate_30d, unavailable_rate_30d from metrics.city_snapshots "
        "where city = 'port-imaginary' and is_latest"
    )
    summaries = demo_lake.query(
        "select summary, scope_description from metrics.host_trait_summary "
        "where city = 'port-imaginary' order by trait_order"
    )
    page = open_page(demo_site / CITY)
    assert f"{occupancy:.0%}" != f"{unavailable:.0%}"
    assert page.inner_text("#occupancy-headline .value") == f"{occupancy:.0%}"
    study = page.locator("#hosts .panel").first
    assert study.locator("dd").all_inner_texts() == [summary for summary, _ in summaries]
    assert summaries[0][1] in study.inner_text()


def test_an_image_has_its_title_date_and_credit(open_page, demo_site):
    page = open_page(demo_site / CITY, "snapshot=2024-03-22")
    page.evaluate("""() => {
        const { fillText } = CanvasRenderingContext2D.prototype;
        window.imageTexts = [];
        CanvasRenderingContext2D.prototype.fillText = function (text, ...position) {
            imageTexts.push(text);
            fillText.call(this, text, ...position);
        };
    }""")
    download = download_file(page.locator("#map-listings"), "Image")
    assert download.suggested_filename == "port-imaginary-map-listings-2024-03-22.png"
    signature, width = struct.unpack(">4s12xI", download.path().read_bytes()[:20])
    assert signature == b"\x89PNG" and width >= 1800
    text = " ".join(page.evaluate("imageTexts"))
    for expected in ("Port Imaginary: Map: Listings", "22 Mar 2024", "Synthetic data"):
        assert expected in text


def test_a_tap_shows_each_value_beside_its_label(open_page, demo_site):
    page = open_page(demo_site / CITY, width=PHONE_WIDTH, has_touch=True, is_mobile=True)
    assert_drawn(page)
    panel = page.locator("#ranking-listings")
    first = download_rows(panel)[0]
    find_chart(panel).locator(".mark-rect path").first.tap()
    cells = page.locator("#tooltip:visible > *")
    assert cells.all_inner_texts() == [
        *("Neighbourhood", first["neighbourhood"]),
        *("Listings", first["listings"]),
        *("Hosts", first["hosts"]),
    ]
    boxes = [cell.bounding_box() for cell in cells.all()]
    for label, value in zip(boxes[::2], boxes[1::2], strict=True):
        assert label["y"] == value["y"]
        assert 0 <= label["x"] < value["x"] <= PHONE_WIDTH - value["width"]
    panel.locator("h3").tap()
    assert page.locator("#tooltip").is_hidden()


@pytest.mark.parametrize("path", ["index.html", "health.html", "cities/little-nowhere.html"])
def test_other_pages_draw_on_a_phone(open_page, demo_site, path):
    page = open_page(demo_site / path, width=PHONE_WIDTH)
    assert_drawn(page)
    assert page.locator(".synthetic-banner").is_visible()
    if path == "index.html":
        assert "Villa Ficticia, Sep 2025" in list_chart_labels(
            page.locator("#rankings .panel").first
        )


def test_figures_open_by_keyboard_fit_the_window_and_name_their_view(open_page, demo_site):
    page = open_page(demo_site / CITY)
    button = page.get_by_role("button", name="Figures: Does the gap hold among similar hosts?")
    button.press("Enter")
    assert page.locator("dialog th").all_inner_texts()[-1] == "Verdict"
    assert page.evaluate(
        "[...document.querySelectorAll('.scroll')].every((t) => t.scrollWidth <= t.clientWidth)"
    )
    page.keyboard.press("Escape")
    page.wait_for_url(lambda url: "figures" not in url)
    assert button.evaluate("button => button === document.activeElement")

    page = open_page(demo_site / CITY, "figures=map-listings")
    assert "View: metrics.market_slices" in page.inner_text("dialog")


@pytest.mark.parametrize("path", ["index.html", "health.html", CITY])
def test_axe_finds_no_accessibility_violation(open_page, demo_site, path):
    axe = pytest.importorskip("axe_playwright_python.sync_playwright").Axe()
    page = open_page(demo_site / path)
    assert_drawn(page)
    results = axe.run(page, options={"preload": False, "resultTypes": ["violations"]})
    assert [violation["help"] for violation in results.response["violations"]] == []
    if path == CITY:
        page.emulate_media(media="print")
        assert page.locator("select:visible, button:visible, nav:visible").count() == 0
        assert page.locator(".chart svg:visible").count() > 30
