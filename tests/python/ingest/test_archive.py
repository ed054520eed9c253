import json
import shutil
import subprocess
import sys
import unicodedata
from dataclasses import asdict

import duckdb
import pyarrow.parquet as pq
import pytest

from ingest import synthetic
from ingest.synthetic import (
    DAY,
    SCHEMA,
    build_listings,
    compress_csv,
    convert_to_bronze,
    format_csv,
    write_file,
    write_snapshot,
)
from staylake_ingest.archive import Archive, ManifestEntry
from staylake_ingest.bronze import ensure_bronze, get_bronze_path
from staylake_ingest.errors import StaylakeError


@pytest.fixture
def archive(ingester):
    return Archive(str(ingester.home))


@pytest.fixture
def snapshot(ingester):
    """A snapshot's directory, already ingested."""
    ingester.run("ingest", "--from", write_snapshot(ingester.input_directory))
    return ingester.input_directory / "australia/vic/seaview" / DAY


def test_files_are_kept_as_received_and_the_detailed_one_is_current(ingester, archive, snapshot):
    archived = {
        (ingester.home / entry.archive_path).read_bytes() for entry in archive.read_entries()
    }
    assert archived == set(synthetic.build_site_files().values())
    [entry] = [entry for entry in archive.read_manifest() if entry.kind == "listings"]
    assert (entry.is_summary, entry.row_count, entry.columns) == (
        False,
        5,
        list(build_listings()[0]),
    )
    assert ManifestEntry(**json.loads(json.dumps(asdict(entry)))) == entry


def test_names_and_links_do_not_reach_bronze(ingester, snapshot):
    assert ingester.read_rows() == convert_to_bronze(build_listings(), "listings")
    assert not any(text in str(ingester.read_rows()) for text in ("Zoé", "airbnb.com"))


def test_boundaries_have_two_coordinates_a_point(ingester, snapshot):
    [row] = ingester.read_rows("boundaries")
    assert json.loads(row["geometry"])["coordinates"][0][0][0] == [144.9, -37.8]


def test_a_rerun_changes_nothing_even_with_competing_files(ingester, snapshot):
    write_file(snapshot / "data/listings (1).csv", format_csv(build_listings(price="$1.00")))
    assert "listings.csv.gz is used" in ingester.run("ingest", "--from", ingester.input_directory)
    files = ingester.get_modification_times()
    assert "0 stored, 7 already archived" in ingester.run(
        "ingest", "--from", ingester.input_directory
    )
    assert ingester.get_modification_times() == files
    assert ingester.read_price() == "$405.50"


def test_a_changed_file_supersedes_and_the_old_one_can_be_restored(ingester, archive):
    for price in ("$1.00", "$2.00", "$1.00"):
        ingester.import_file(compress_csv(build_listings(price=price)))
        assert ingester.read_price() == price
    assert len(archive.read_entries()) == 2


@pytest.mark.parametrize(
    ("file", "source", "country"),
    [
        (f"atlantis/north/seaview/{DAY}/data", "", "atlantis"),
        (f"australia/vic/seaview/{DAY}/data", "australia/vic/seaview", "australia"),
        (f"malta/{DAY}/data", "", "malta"),
        (f"Seaview/{DAY}", "", None),
        (f"my/files/seaview/{DAY}/data", f"my/files/seaview/{DAY}", None),
    ],
)
def test_layouts(ingester, file, source, country):
    write_file(ingester.input_directory / file / "LISTINGS.CSV", compress_csv(build_listings()))
    write_file(ingester.input_directory / file / "._listings.csv", "a Mac's resource fork")
    write_file(ingester.input_directory / file / "README.txt", "notes")
    ingester.run("ingest", "--from", ingester.input_directory / source)
    [entry] = ingester.read_manifest()
    assert (entry.country, entry.is_generated) == (country, False)
    assert entry.city in ("seaview", "malta")


def test_a_directory_can_be_filtered_and_marked_as_synthetic(ingester):
    for root, day in [("seaview", DAY), ("seaview", "2024-06-10"), ("hilltop", DAY)]:
        write_snapshot(ingester.input_directory, root, day)
    write_file(ingester.input_directory / "MADE_UP", "")
    ingester.run(
        "ingest", "--from", ingester.input_directory, "seaview", "--date", DAY, "--only", "calendar"
    )
    assert [
        (e.city, e.snapshot_date, e.kind, e.is_generated) for e in ingester.read_manifest()
    ] == [("seaview", DAY, "calendar", True)]


def test_an_archive_under_the_directory_is_not_imported(ingester, snapshot):
    assert "0 stored, 6 already archived" in ingester.run("ingest", "--from", ingester.home.parent)


@pytest.mark.parametrize("city", ["st john's", 'a="b"', "100%41 [x]*", "são-paulo", "東京"])
def test_special_character_names_read_back_through_duckdb(ingester, tmp_path, monkeypatch, city):
    home = tmp_path / "it's a=b [1]::é"
    monkeypatch.setenv("STAYLAKE_HOME", str(home))
    write_snapshot(ingester.input_directory, unicodedata.normalize("NFD", city))
    ingester.run("ingest", "--from", ingester.input_directory, city)
    assert "6 of 6" in ingester.run("verify")
    monkeypatch.chdir(home)
    cities = duckdb.connect().sql("select distinct city from 'bronze/calendar/*/*/*/*.parquet'")
    assert cities.fetchall() == [(city,)]


def test_exclude_flags_a_snapshot_and_undo_clears_it(ingester, snapshot):
    ingester.run("exclude", "Seaview", DAY)
    ingester.import_file(compress_csv(build_listings(price="$2.00")))
    assert {entry.is_excluded for entry in ingester.read_manifest()} == {True}
    ingester.run("exclude", "seaview", DAY, "--undo")
    assert {entry.is_excluded for entry in ingester.read_manifest()} == {False}
    assert f"Its dates are {DAY}" in ingester.run(
        "exclude", "seaview", "2020-01-01", succeeds=False
    )
    assert "Did you mean seaview" in ingester.run("exclude", "seaveiw", DAY, succeeds=False)


def test_bronze_is_rebuilt_from_the_archive_alone(ingester, archive, snapshot):
    resaved = format_csv(build_listings(last_scraped="03/03/2024", host_since="01/02/2020")).encode(
        "cp1252"
    )
    ingester.import_file(resaved, "--encoding", "cp1252", "--day-order", "mdy")
    paths = [ingester.home / get_bronze_path(entry, SCHEMA) for entry in archive.read_entries()]
    before = [path.read_bytes() for path in paths]
    shutil.rmtree(ingester.home / "bronze")
    ensure_bronze(archive, SCHEMA, archive.read_entries())
    assert [path.read_bytes() for path in paths] == before


def test_declaring_a_column_adds_a_file_and_changes_no_other(ingester, archive, snapshot):
    before = ingester.get_modification_times()
    wider = SCHEMA | {"reviews": SCHEMA["reviews"] | {"id": "id"}}
    for schema in (wider, SCHEMA, wider):
        ensure_bronze(archive, schema, archive.read_manifest())
    [(added, _)] = ingester.get_modification_times().items() ^ before.items()
    assert pq.read_schema(added).names == list(wider["reviews"])


def test_importing_a_file_again_does_not_replace_its_parquet_file(ingester, snapshot):
    def get_bronze_files():
        return {
            path: time
            for path, time in ingester.get_modification_times().items()
            if "bronze" in path.parts
        }

    before = get_bronze_files()
    shutil.rmtree(ingester.home / "archive")
    assert "6 stored" in ingester.run("ingest", "--from", ingester.input_directory)
    assert get_bronze_files() == before


@pytest.mark.parametrize(
    ("content", "expected_error"), [(b"damaged", "does not match"), (None, "is missing")]
)
def test_verify_finds_damage_which_ingest_repairs(
    ingester, archive, snapshot, content, expected_error
):
    entry = archive.read_manifest()[0]
    file = ingester.home / entry.archive_path
    file.write_bytes(content) if content else file.unlink()
    assert f"{entry.archive_path} {expected_error}" in ingester.run("verify", succeeds=False)
    shutil.rmtree(ingester.home / "bronze")
    with pytest.raises(StaylakeError, match=expected_error):
        ensure_bronze(archive, SCHEMA, [entry])
    file.unlink(missing_ok=True)
    ingester.run("ingest", "--from", ingester.input_directory)
    assert "6 of 6" in ingester.run("verify")


def test_a_damaged_or_lost_record_is_named(ingester, snapshot):
    record = next(ingester.home.glob("archive/*/*/calendar-*.record.json"))
    record.write_text("{")
    assert f"{record.name} is damaged" in ingester.run("verify", succeeds=False)
    record.unlink()
    assert "has no record" in ingester.run("verify")


def test_a_newer_format_is_refused_and_not_modified(ingester, snapshot):
    (ingester.home / "archive/format.json").write_text('{"format_version": 2}')
    files = ingester.get_modification_times()
    for arguments in (
        ["ingest", "--from", ingester.input_directory],
        ["exclude", "seaview", DAY],
        ["verify"],
    ):
        assert "format version 2" in ingester.run(*arguments, succeeds=False)
    assert ingester.get_modification_times() == files


def test_reading_the_manifest_creates_nothing_and_loads_no_heavy_library(tmp_path):
    script = (
        "import sys; from staylake_ingest.archive import Archive;"
        "print(Archive(sys.argv[1]).read_manifest(), {'pyarrow', 'requests'} & set(sys.modules))"
    )
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path / "lake"], text=True)
    assert output == "[] set()\n"
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("url", ["s3://key:hunter2@bucket/lake", "abfs://lake/x?sig=hunter2"])
def test_a_storage_url_with_a_secret_is_refused_without_repeating_it(monkeypatch, url):
    monkeypatch.delattr("fsspec.url_to_fs")
    with pytest.raises(StaylakeError, match="password or a token") as error_info:
        Archive(url)
    assert "hunter2" not in str(error_info.value)


def test_a_missing_cloud_library_is_named_with_its_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "gcsfs", None)
    with pytest.raises(StaylakeError, match=r'pip install "\.\[gcs\]"'):
        Archive("gs://bucket/lake")
