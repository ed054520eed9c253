"""Storage under restrictions: the GCP module's roles, and the file semantics of Windows."""

import os
import stat
import sys
import uuid
from pathlib import Path

import fsspec
import pytest
from fsspec.implementations.memory import MemoryFileSystem

from ingest.synthetic import build_listings, format_csv, write_snapshot
from staylake_ingest.archive import Archive


class CreateOnlyBucket(MemoryFileSystem):
    """As infra/gcp/access.tf: only bronze, JSON files and exclusion markers can be replaced."""

    refuses_records = False

    def put_file(self, source, path, **options):
        is_replaceable = "/bronze/" in path or path.endswith((".json", "/EXCLUDED"))
        if self.exists(path) and not is_replaceable:
            raise PermissionError("storage.objects.delete is denied")
        if self.refuses_records and path.endswith(".record.json"):
            raise ConnectionError("connection reset")
        super().put_file(source, path, **options)


def test_an_ingest_interrupted_before_the_record_resumes_without_replacing(ingester, monkeypatch):
    bucket, root = CreateOnlyBucket(skip_instance_cache=True), f"/{uuid.uuid4().hex}"
    monkeypatch.setattr(fsspec, "url_to_fs", lambda url, **options: (bucket, root))
    monkeypatch.setenv("STAYLAKE_STORAGE", "gs://bucket/lake")
    bucket.refuses_records = True
    assert "connection reset" in ingester.import_file(format_csv(build_listings()), succeeds=False)
    assert len(Archive("gs://bucket/lake").find_unrecorded_files()) == 1
    bucket.refuses_records = False
    assert "1 stored" in ingester.import_file(format_csv(build_listings()))
    assert ingester.run("verify") == "1 of 1 archived files match their SHA-256.\n"


@pytest.mark.skipif(sys.platform != "linux", reason="inspects descriptors through /proc")
def test_ingest_follows_windows_file_semantics(ingester, monkeypatch):
    """Windows syncs only writable files, and cannot rename or delete an open file."""
    violations = []

    def check_descriptor(descriptor):
        status = os.lstat(f"/proc/self/fd/{descriptor}")
        if not status.st_mode & stat.S_IWUSR:
            violations.append(Path(f"/proc/self/fd/{descriptor}").resolve())

    def require_closed(function):
        def call_and_check(*paths, **options):
            open_paths = {os.path.realpath(link) for link in Path("/proc/self/fd").iterdir()}
            violations.extend(open_paths.intersection(map(str, paths)))
            return function(*paths, **options)

        return call_and_check

    write_snapshot(ingester.input_directory)
    ingester.import_file(format_csv(build_listings()), city="warm-up")
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "fsync", check_descriptor)
    for name in ("replace", "unlink"):
        monkeypatch.setattr(os, name, require_closed(getattr(os, name)))
    ingester.run("ingest", "--from", ingester.input_directory)
    ingester.import_file(format_csv(build_listings(price="1.205,50"), delimiter=";"))
    ingester.import_invalid_file(format_csv(build_listings(price="1.205,50"))[:-40])
    assert [path for path in violations if not str(path).endswith(".lock")] == []
