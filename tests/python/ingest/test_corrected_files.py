"""The site replaces files in place, and its catalog changes."""

import pytest

from ingest.synthetic import DAY, build_calendar, build_listings, compress_csv

LISTINGS = f"/australia/vic/melbourne/{DAY}/data/listings.csv.gz"
CORRECTED = compress_csv(build_listings(price="$7.00"))


def get_cities(ingester):
    return {(entry.city, entry.region_path) for entry in ingester.read_manifest()}


@pytest.mark.parametrize("supports_conditions", [True, False])
@pytest.mark.parametrize("validators", [{"ETag"}, {"Last-Modified"}, {"ETag", "Last-Modified"}])
def test_a_corrected_file_supersedes(ingester, site, validators, supports_conditions):
    site.validators, site.supports_conditions = validators, supports_conditions
    site.add_snapshot()
    ingester.run("ingest", "--only", "listings")
    assert "Downloaded" not in ingester.run("ingest", "--only", "listings")
    site.replace_file(LISTINGS, CORRECTED)
    assert "supersedes" in ingester.run("ingest", "--only", "listings")
    assert ingester.read_price("melbourne") == "$7.00"
    assert "Downloaded" not in ingester.run("ingest", "--only", "listings")
    assert ingester.run("verify") == "2 of 2 archived files match their SHA-256.\n"


def test_a_file_without_recorded_validators_is_compared_by_its_ingest_time(ingester, site):
    site.add_snapshot()
    ingester.import_file(compress_csv(build_listings(price="$2.00")), city="melbourne")
    ingester.run("ingest", "--only", "listings")
    assert not site.full_responses
    site.replace_file(LISTINGS, CORRECTED)
    ingester.run("ingest", "--only", "listings")
    assert ingester.read_price("melbourne") == "$7.00"


def test_a_server_without_validators_is_not_requested_again(ingester, site):
    site.validators = set()
    site.add_snapshot()
    for _ in range(2):
        ingester.run("ingest", "--only", "listings")
    assert site.get_file_requests() == [LISTINGS]


def test_new_validators_on_equal_content_do_not_supersede_an_import(ingester, site):
    site.validators = {"Last-Modified"}
    site.add_snapshot()
    ingester.run("ingest", "--only", "listings")
    ingester.import_file(CORRECTED, city="melbourne")
    site.replace_file(LISTINGS, site.files[LISTINGS])
    assert "0 stored" in ingester.run("ingest", "--only", "listings")
    assert ingester.read_price("melbourne") == "$7.00"


def test_a_damaged_correction_or_a_retired_file_leaves_the_archived_file_current(ingester, site):
    site.add_snapshot()
    ingester.run("ingest", "--only", "listings")
    site.replace_file(LISTINGS, CORRECTED[:-9])
    for _ in range(2):
        assert "truncated" in ingester.run("ingest", "--only", "listings", succeeds=False)
    del site.files[LISTINGS]
    assert "0 stored, 1 already archived" in ingester.run("ingest", "--only", "listings")
    assert ingester.read_price("melbourne") == "$405.50"


def test_each_conditional_request_is_delayed(ingester, site, monkeypatch):
    delays = []
    monkeypatch.setattr("staylake_ingest.http_client.REVALIDATION_DELAY_SECONDS", 7)
    monkeypatch.setattr("time.sleep", delays.append)
    site.add_snapshot()
    for _ in range(2):
        ingester.run("ingest")
    assert delays.count(7) == 5


def test_an_excluded_snapshots_refused_file_is_not_a_failure(ingester, site):
    site.add_snapshot()
    site.files[LISTINGS] = compress_csv(build_calendar())
    ingester.run("ingest", succeeds=False)
    ingester.run("exclude", "melbourne", DAY)
    site.add_snapshot(day="2024-06-10")
    assert "5 stored" in ingester.run("ingest")


def test_a_city_that_left_the_catalog_does_not_stop_the_others(ingester, site):
    ingester.import_file(compress_csv(build_listings()), city="geneva")
    site.add_snapshot()
    output = ingester.run("ingest", "geneva", "melbourne", "--only", "listings")
    assert "warning: geneva: not in the catalog" in output
    assert "4 stored" in ingester.run("ingest", "atlantis", "melbourne", succeeds=False)


def test_two_regions_with_one_last_segment_are_both_kept(ingester, site):
    for region in ("or", "me"):
        site.add_snapshot(f"united-states/{region}/portland")
    assert "portland-me" in ingester.run("cities")
    ingester.run("ingest", "portland-or", "--only", "listings")
    assert len(ingester.read_manifest()) == 1
    ingester.run("ingest", "portland", "--only", "listings")
    expected = {(f"portland-{r}", f"united-states/{r}/portland") for r in ("or", "me")}
    assert get_cities(ingester) == expected

    site.datasets.clear()
    site.add_snapshot("united-states/me/portland", "2024-06-10")
    assert "1 stored" in ingester.run("ingest", "portland", "--only", "listings")
    assert get_cities(ingester) == expected


@pytest.mark.parametrize("is_imported", [False, True])
def test_a_city_keeps_its_name_when_another_region_takes_it(ingester, site, is_imported):
    site.add_snapshot("united-states/or/portland")
    if is_imported:
        ingester.import_file(compress_csv(build_listings()), city="portland")
    else:
        ingester.run("ingest", "portland", "--only", "listings")
    site.add_snapshot("united-states/me/portland", "2024-06-10")
    ingester.run("ingest", "portland", "--only", "listings")
    assert [(entry.city, entry.snapshot_date) for entry in ingester.read_manifest()] == [
        ("portland", DAY),
        ("portland-me", "2024-06-10"),
    ]
