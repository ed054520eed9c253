import pytest

from ingest.fake_site import FakeSite
from ingest.synthetic import Ingester
from staylake_ingest import http_client


@pytest.fixture
def ingester(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("STAYLAKE_HOME", str(tmp_path / "lake"))
    monkeypatch.setenv("STAYLAKE_CATALOG_URL", "http://127.0.0.1:9")
    monkeypatch.delenv("STAYLAKE_STORAGE", raising=False)
    monkeypatch.setattr(http_client, "RETRY_DELAYS_SECONDS", (0, 0, 0))
    monkeypatch.setattr(http_client, "REVALIDATION_DELAY_SECONDS", 0)
    monkeypatch.delenv("STAYLAKE_ECB_URL", raising=False)
    monkeypatch.chdir(tmp_path)
    return Ingester(tmp_path / "lake", tmp_path / "input", capsys)


@pytest.fixture
def site(ingester, monkeypatch):
    with FakeSite() as server:
        monkeypatch.setenv("STAYLAKE_CATALOG_URL", server.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield server
