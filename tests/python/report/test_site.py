"""The files of the site. No browser is needed."""

import json
import re
import resource

import pytest
import yaml

from lakes import REPOSITORY
from releases import publish, read_files, run_until_killed
from staylake.core.paths import Home
from staylake.report import write_report
from staylake.report.schema import load_definitions, load_sections
from staylake.report.shapes import build_shapes

SENTINEL = "731942865"


def read_page_data(path):
    [text] = re.findall(r'id="page-data">(.*)</script>', path.read_text(encoding="utf-8"))
    return json.loads(text)


@pytest.fixture(scope="module")
def drop_optional_views_sql(list_views):
    """Keeps only the views that every page needs, so that a site renders quickly."""
    required = {"city_snapshots", "market_trends", "column_coverage", "snapshot_warnings"}
    return "".join(f"drop table metrics.{view};" for view in set(list_views("city")) - required)


def test_every_city_has_a_page_that_is_credited_and_marked(demo_lake, demo_site):
    cities = {city for (city,) in demo_lake.query("select city from metrics.city_snapshots")}
    pages = list(demo_site.rglob("*.html"))
    assert {page.stem for page in pages} == {"index", "health", *cities}
    for text in (page.read_text(encoding="utf-8") for page in pages):
        assert "Inside Airbnb" in text and "CC BY 4.0" in text and "Synthetic data" in text


@pytest.mark.parametrize(
    ("name", "path"),
    [("index", "index.html"), ("health", "health.html"), ("city", "cities/fabelberg.html")],
)
def test_a_current_release_fills_every_declared_panel_and_column(demo_site, name, path):
    """A misspelt or renamed column would otherwise only remove its panel."""
    sections = read_page_data(demo_site / path)["definition"]["sections"]
    assert [
        (panel["title"], panel.get("details", []))
        for section in sections
        for panel in section["panels"]
    ] == [
        (panel.title, panel.details) for section in load_sections(name) for panel in section.panels
    ]
    assert "so they are omitted" not in (demo_site / path).read_text(encoding="utf-8")


def test_no_page_contains_an_identifier_of_a_host_listing_or_licence(demo_site):
    for page in demo_site.rglob("*.html"):
        datasets = read_page_data(page)["definition"]["datasets"].values()
        columns = {column for dataset in datasets for column in dataset["fields"]}
        assert "city" in columns
        assert not [column for column in columns if column.endswith(("_id", "_key", "_hash"))]


def test_small_groups_are_in_no_file(write_site):
    site = write_site(f"""
        update metrics.host_trait_occupancy set hosts = 4, occupancy_rate_30d = {SENTINEL}
            where trait = 'profile_photo' and trait_value = 'no';
        update metrics.host_trait_gaps set hosts_without = 4, raw_gap = {SENTINEL}
            where trait = 'profile_photo';
        update metrics.market_slices set is_small_group = true, listings = {SENTINEL}
            where neighbourhood = 'Hearsay' or stay_type = 'long_term';
        update metrics.market_slices set priced_listings = 4, median_price = {SENTINEL}
            where neighbourhood = 'Reverie';
        update metrics.neighbourhood_market set is_small_group = true
            where neighbourhood = 'Hearsay';
        update metrics.neighbourhood_engagement set recent_reviews_per_listing = {SENTINEL}
            where neighbourhood = 'Hearsay';
        update metrics.segment_market set is_small_group = true, listings = {SENTINEL}
            where segment = 'Private room';
        update metrics.host_concentration set is_small_group = true, listings = {SENTINEL};
        update metrics.city_snapshots set hosts = 4, median_price = {SENTINEL}
            where city = 'fabelberg' or snapshot_date = '2024-03-22';
        update metrics.market_slices set median_price_eur = {SENTINEL}
            where city = 'fabelberg' or snapshot_date = '2024-03-22';
        update metrics.review_anomalies set reviews = {SENTINEL} where city = 'fabelberg';
    """)
    for page in site.rglob("*.html"):
        assert SENTINEL not in page.read_text(encoding="utf-8"), page.name
    assert "There are no figures to show" in (site / "cities/fabelberg.html").read_text("utf-8")


def test_only_a_stale_or_incomplete_site_is_rewritten(write_site, lake, drop_optional_views_sql):
    site = write_site(drop_optional_views_sql, lake)
    expected, modified_at = read_files(site), (site / "index.html").stat().st_mtime_ns
    assert str(site / "index.html") in lake.run("report")
    assert (site / "index.html").stat().st_mtime_ns == modified_at
    (site / "health.html").unlink()
    lake.run("report")
    assert read_files(site) == expected


def test_a_past_release_does_not_replace_the_current_site(
    write_site, lake, metrics_lake, drop_optional_views_sql
):
    past = publish(lake, drop_optional_views_sql, base=metrics_lake)
    site = write_site(drop_optional_views_sql, lake)
    expected = read_files(site)
    index = write_report(Home(lake.home, str(lake.home)), release_id=past.id)
    assert past.id in index.read_text(encoding="utf-8")
    assert read_files(site) == expected


def test_a_kill_or_a_full_disk_leaves_no_partial_site(
    write_site, lake, metrics_lake, drop_optional_views_sql
):
    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (50_000, 50_000))

    site = write_site(drop_optional_views_sql, lake)
    expected = read_files(site)
    release = publish(lake, drop_optional_views_sql, base=metrics_lake)
    lake.run("report", succeeds=False, preexec_fn=limit_file_size)
    assert run_until_killed(lake, 0, "report")
    assert read_files(site) == expected
    lake.run("report")
    assert all(release.id in page.read_text(encoding="utf-8") for page in site.rglob("*.html"))
    assert not list(lake.home.glob(".*"))


def test_errors_name_their_cause(lake, metrics_lake, tmp_path):
    assert "nothing is published" in lake.run("report", succeeds=False)
    publish(lake, "drop table metrics.city_snapshots", base=metrics_lake)
    assert "metrics.city_snapshots" in lake.run("report", succeeds=False)
    (tmp_path / "index.html").write_text("mine")
    assert "not empty" in lake.run("report", "--out", tmp_path, succeeds=False)
    assert (tmp_path / "index.html").read_text() == "mine"


def test_neighbours_across_the_antimeridian_share_their_edge():
    def create_square(west, east):
        ring = [[west, 0, 9], [east, 0, 9], [east, 1, 9], [west, 1, 9], [west, 0, 9]]
        return json.dumps({"type": "Polygon", "coordinates": [ring]})

    shapes = build_shapes({"west": create_square(179, 180), "east": create_square(-180, -179)})
    west, east = (set(shape["coordinates"][0][0]) for shape in shapes.values())
    assert west & east == {(500, 0), (500, 500)}


def test_the_exposure_names_the_views_that_are_read():
    exposures = yaml.safe_load((REPOSITORY / "models/exposures.yml").read_bytes())["exposures"]
    [dashboard] = (exposure for exposure in exposures if exposure["name"] == "dashboard")
    views = re.findall(r"metrics\.(\w+)", json.dumps(load_definitions("datasets")))
    assert set(dashboard["depends_on"]) == {f"ref('{view}')" for view in views}
