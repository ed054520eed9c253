"""The archive and bronze on a real S3 server and on Azurite."""

import os
import uuid

import fsspec
import pytest

from lakes import SpineLake
from services.object_stores import BUCKET, run_azurite, run_seaweedfs
from staylake import cli, sample
from staylake.core.paths import SOURCES_FILE
from staylake_ingest.archive import Archive
from staylake_ingest.bronze import ensure_bronze, get_bronze_path, read_schema

# The name has a space that must be escaped, and letters that must not be escaped.
CITY = sample.CitySpec("são joão", listings=40, dates=sample.list_quarterly_dates("2024-03-15", 2))
WRONG_SECRETS = {
    "AWS_SECRET_ACCESS_KEY": lambda secret: "wrong",
    "AZURE_STORAGE_CONNECTION_STRING": lambda text: text.replace("AccountKey=", "AccountKey=AAAA"),
}


@pytest.fixture(scope="module", params=["s3", "abfs"])
def store(request, tmp_path_factory):
    run_store = {"s3": run_seaweedfs, "abfs": run_azurite}[request.param]
    with run_store(tmp_path_factory.mktemp(request.param)) as environment:
        # Azure's long form, as Terraform prints it. The connection string decides the endpoint.
        account = "@test.dfs.core.windows.net" if request.param == "abfs" else ""
        yield f"{request.param}://{BUCKET}{account}", environment


@pytest.fixture
def remote_lake(store, tmp_path):
    bucket, environment = store
    lake = SpineLake(tmp_path / "lake")
    lake.env = {k: v for k, v in lake.env.items() if not k.startswith(("AWS_", "AZURE_"))}
    lake.env |= environment | {"STAYLAKE_STORAGE": f"{bucket}/{uuid.uuid4().hex}"}
    return lake


@pytest.fixture(scope="module")
def snapshots(tmp_path_factory):
    directory = tmp_path_factory.mktemp("snapshots")
    sample.write_sample(directory, cities=[CITY])
    return directory


def test_a_build_publishes_every_stored_row(remote_lake, snapshots):
    remote_lake.load(snapshots)
    actual = remote_lake.query(
        "select city, snapshot_date, listing_id, availability_30 from gold.fct_occupancy"
    )
    assert sorted(actual) == sorted(
        (CITY.name, day, int(row["id"]), int(row["availability_30"]))
        for day in CITY.dates
        for row in sample.generate_listing_rows(CITY, day)
    )
    assert not (remote_lake.home / "archive").exists()
    assert not (remote_lake.home / "bronze").exists()
    assert "0 stored" in remote_lake.run("ingest", "--from", snapshots)


def test_exclude_verify_and_rebuilding_bronze(remote_lake, snapshots, monkeypatch, capsys):
    for name in [name for name in os.environ if name.startswith(("AWS_", "AZURE_"))]:
        monkeypatch.delenv(name)
    for name, value in remote_lake.env.items():
        monkeypatch.setenv(name, value)
    # fsspec caches a client for each protocol, with the endpoint of an earlier test's server.
    protocol = remote_lake.env["STAYLAKE_STORAGE"].partition(":")[0]
    fsspec.get_filesystem_class(protocol).clear_instance_cache()
    assert cli.main(["ingest", "--from", str(snapshots), "--only", "listings"]) == 0
    archive, schema = Archive(remote_lake.env["STAYLAKE_STORAGE"]), read_schema(SOURCES_FILE)
    first, second = archive.read_manifest()

    for excluded in (True, False, False):
        archive.set_excluded(CITY.name, first.snapshot_date, excluded)
        assert [entry.is_excluded for entry in archive.read_manifest()] == [excluded, False]

    narrow_schema = {"listings": {"id": "id"}}
    ensure_bronze(archive, narrow_schema, [first])
    bronze = archive.storage.list_files("bronze")
    assert get_bronze_path(first, narrow_schema) in bronze
    assert get_bronze_path(first, schema) in bronze

    assert cli.main(["verify"]) == 0
    archive.fs.pipe_file(f"{archive.root}/{first.archive_path}", b"damaged")
    archive.storage.remove(second.archive_path)
    assert cli.main(["verify"]) == 1
    errors = capsys.readouterr().err
    assert f"{first.archive_path} does not match" in errors
    assert f"{second.archive_path} is missing" in errors


def test_invalid_credentials_are_an_error_and_not_an_empty_lake(remote_lake):
    for name in WRONG_SECRETS.keys() & remote_lake.env.keys():
        remote_lake.env[name] = WRONG_SECRETS[name](remote_lake.env[name])
    assert "cannot use" in remote_lake.run("status", succeeds=False)


def test_a_missing_bucket_is_an_error(remote_lake, snapshots):
    remote_lake.env["STAYLAKE_STORAGE"] = remote_lake.env["STAYLAKE_STORAGE"].replace(
        BUCKET, "absent"
    )
    assert "://absent" in remote_lake.run("ingest", "--from", snapshots, succeeds=False)
