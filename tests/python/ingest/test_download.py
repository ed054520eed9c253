import gzip
import hashlib
import signal
import subprocess

import pytest

from ingest.fake_site import FakeSite
from ingest.synthetic import DAY, build_listings, build_site_files, convert_to_bronze
from lakes import restore_sigint_handler
from staylake_ingest import http_client
from staylake_ingest.names import KINDS

LISTINGS = "data/listings.csv.gz"


def test_melbourne_is_the_default_and_each_file_is_fetched_once(ingester, site):
    site.add_snapshot()
    site.add_snapshot("spain/catalonia/girona")
    ingester.run("ingest")
    assert {(e.city, e.kind, e.country) for e in ingester.read_manifest()} == {
        ("melbourne", kind, "australia") for kind in KINDS
    }
    assert ingester.read_rows(city="melbourne") == convert_to_bronze(build_listings(), "listings")
    files = ingester.get_modification_times()
    assert "0 stored, 5 already archived" in ingester.run("ingest")
    assert len(site.full_responses) == 5
    assert ingester.get_modification_times() == files
    assert all(agent.startswith("staylake/") for agent in site.user_agents)


@pytest.mark.parametrize(
    ("root", "input_name", "city", "country"),
    [
        ("colombia/dc/bogotá", "Bogota\u0301", "bogotá", "colombia"),
        ("brazil/sp/são-paulo", "sao-paulo", "são-paulo", "brazil"),
        ("switzerland/zürich/zurich", "zürich", "zurich", "switzerland"),
        ("australia/sa/barossa-valley", "Barossa Valley", "barossa-valley", "australia"),
        ("atlantis/north/île-neuve", "ile_neuve", "île-neuve", "atlantis"),
        ("japan/kantō/tokyo", "tokyo", "tokyo", "japan"),
        ("malta", "malta", "malta", "malta"),
    ],
)
def test_unusual_roots(ingester, site, root, input_name, city, country):
    site.add_snapshot(root)
    ingester.run("ingest", input_name, "--only", "listings")
    assert [(e.city, e.country) for e in ingester.read_manifest()] == [(city, country)]
    assert site.get_file_requests() == [f"/{root}/{DAY}/{LISTINGS}"]


def test_cities_are_listed_and_a_misspelt_one_gets_a_suggestion(ingester, site):
    site.add_snapshot()
    site.add_snapshot(day="2024-06-10")
    assert f"melbourne  australia  {DAY} 2024-06-10" in ingester.run("cities")
    assert "Did you mean melbourne?" in ingester.run("ingest", "melborne", succeeds=False)


def test_dates_choose_snapshots_even_outside_the_catalog(ingester, site):
    site.add_snapshot(day="2023-03-13", is_listed=False)
    site.add_snapshot()
    site.add_snapshot(day="2024-06-10")
    ingester.run("ingest", "--date", "2023-03-13", "--since", "2024-04-01", "--only", "listings")
    assert ingester.list_snapshots() == [("melbourne", "2023-03-13"), ("melbourne", "2024-06-10")]


def test_a_403_is_reported_as_retired_and_stops_nothing_else(ingester, site):
    site.add_snapshot()
    output = ingester.run("ingest", "--date", "2020-01-01", "--date", DAY, succeeds=False)
    assert "melbourne 2020-01-01: Inside Airbnb has retired" in output
    assert ingester.list_snapshots() == [("melbourne", DAY)]


def test_the_summary_is_used_until_the_detailed_file_appears(ingester, site):
    site.add_snapshot(omitted_files=[LISTINGS, "data/calendar.csv.gz"])
    for _ in range(2):
        output = ingester.run("ingest", "--only", "listings,calendar")
        assert "no calendar on the site" in output
        assert "the detailed listings file is unavailable (HTTP 403)" in output
    assert [entry.is_summary for entry in ingester.read_manifest()] == [True]
    site.add_snapshot()
    ingester.run("ingest", "--only", "listings")
    assert [entry.is_summary for entry in ingester.read_manifest()] == [False]


@pytest.mark.parametrize("fault", [503, 429, "truncate", "stall", "throttle", "content-encoding"])
def test_a_transient_fault_still_gives_the_exact_file(ingester, site, monkeypatch, fault):
    monkeypatch.setattr(
        http_client, "TIMEOUT_SECONDS", 0.5 if fault in ("stall", "throttle") else 30
    )
    site.add_snapshot()
    site.faults[LISTINGS] = [fault]
    ingester.run("ingest", "--only", "listings")
    assert (
        ingester.read_manifest()[0].sha256
        == hashlib.sha256(build_site_files()[LISTINGS]).hexdigest()
    )
    assert len(site.get_file_requests()) > 1 or fault == "content-encoding"


@pytest.mark.parametrize(
    ("fault", "expected_error"), [(503, "HTTP 503"), ("truncate", "closed before the end")]
)
def test_a_persistent_fault_fails_one_file_and_the_next_run_finishes(
    ingester, site, fault, expected_error
):
    site.add_snapshot()
    site.faults[LISTINGS] = [fault] * 4
    output = ingester.run("ingest", succeeds=False)
    assert LISTINGS in output
    assert expected_error in output
    assert {entry.kind for entry in ingester.read_manifest()} == set(KINDS) - {"listings"}
    assert "1 stored, 4 already archived" in ingester.run("ingest")


def test_an_error_page_served_as_data_is_refused(ingester, site):
    site.add_snapshot()
    site.files[f"/australia/vic/melbourne/{DAY}/{LISTINGS}"] = b"<html>Sign in</html>"
    assert "HTML" in ingester.run("ingest", "--only", "listings", succeeds=False)
    assert not ingester.read_manifest()


def test_no_network_points_to_the_demo(ingester, monkeypatch):
    with FakeSite() as closed:
        monkeypatch.setenv("STAYLAKE_CATALOG_URL", closed.url)
    assert "make demo" in ingester.run("ingest", succeeds=False)


@pytest.mark.parametrize(
    "response",
    [b"<html>", b"[]", b'{"data": {"allData": {"datasets": [null, {}]}}}', b"\x1f\x8bxx"],
)
def test_a_changed_catalog_is_reported(ingester, site, response):
    site.files["/page-data/sq/d/2.json"] = response
    assert "may have changed" in ingester.run("cities", succeeds=False)


def test_a_catalog_may_be_served_gzipped(ingester, site):
    site.add_snapshot()
    site.files["/page-data/sq/d/2.json"] = gzip.compress(site.files["/page-data/sq/d/2.json"])
    assert "melbourne" in ingester.run("cities")


def test_catalog_records_cannot_name_a_path(ingester, site):
    site.add_snapshot()
    for root, day in [("a/..", DAY), ("a/..%2F..%2Fb", DAY), ("a/b/melbourne", "../../x")]:
        site.list_in_catalog({"dataRoot": f"{site.url}/{root}/", "publishDate": day})
    assert len(ingester.run("cities").strip().splitlines()) == 3


def test_downloads_and_redirects_stay_on_the_catalogs_host(ingester, site):
    with FakeSite() as other:
        other.add_snapshot("x/y/elsewhere")
        site.list_in_catalog(other.datasets[0])
        site.add_snapshot()
        site.add_snapshot("moved", is_listed=False)
        site.faults[f"melbourne/{DAY}/{LISTINGS}"] = [
            f"{other.url}/x/y/elsewhere/{DAY}/{LISTINGS}",
            f"/moved/{DAY}/{LISTINGS}",
        ]
        for city in ("elsewhere", "melbourne"):
            output = ingester.run("ingest", city, "--only", "listings", succeeds=False)
            assert "another host" in output
        assert not other.requests
    ingester.run("ingest", "--only", "listings")
    assert site.get_file_requests()[-1].startswith("/moved/")


def test_ctrl_c_in_a_stalled_download_exits_cleanly(ingester, site, lake):
    site.add_snapshot()
    site.faults["calendar.csv.gz"] = ["stall"]
    process = subprocess.Popen(
        lake.build_command("ingest"),
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=restore_sigint_handler,
    )
    assert site.stalled.wait(60)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert not list(ingester.home.glob("archive/.incoming/*"))
    assert "4 stored, 1 already archived" in ingester.run("ingest")
