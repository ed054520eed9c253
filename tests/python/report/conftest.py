import shutil

import pytest

from lakes import Lake
from releases import publish
from staylake.core.paths import Home
from staylake.report import write_report

CHROMIUM_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND",
]


@pytest.fixture(scope="session")
def demo_site(demo_lake, tmp_path_factory):
    site = tmp_path_factory.mktemp("demo") / "a site's #1 directory"
    return shutil.copytree(demo_lake.home / "report", site)


@pytest.fixture(scope="session")
def metrics_lake(demo_lake, tmp_path_factory):
    """The demo's metric views as tables, which a test can edit, and no other relation."""
    lake = Lake(tmp_path_factory.mktemp("metrics"))
    views = demo_lake.query("select view_name from duckdb_views() where schema_name = 'metrics'")
    schemas = demo_lake.query("select schema_name from duckdb_schemas() where not internal")
    publish(
        lake,
        "create schema copies;"
        + "".join(f"create table copies.{view} as from metrics.{view};" for (view,) in views)
        + "".join(f"drop schema {schema} cascade;" for (schema,) in schemas)
        + "create schema metrics;"
        + "".join(f"create table metrics.{view} as from copies.{view};" for (view,) in views)
        + "drop schema copies cascade",
        base=demo_lake,
    )
    return lake


@pytest.fixture(scope="session")
def list_views(metrics_lake):
    """Returns the metric views that have a column."""
    sql = (
        "select table_name from duckdb_columns() where schema_name = 'metrics' and column_name = ?"
    )
    return lambda column: [view for (view,) in metrics_lake.query(sql, column)]


@pytest.fixture(scope="session")
def write_site(metrics_lake, tmp_path_factory):
    """Returns the site of the demo's release, after `sql` has edited it."""

    def write_edited_site(sql, lake=None, **record):
        lake = lake or Lake(tmp_path_factory.mktemp("edited"))
        publish(lake, sql, base=metrics_lake, **record)
        return write_report(Home(lake.home, str(lake.home))).parent

    return write_edited_site


@pytest.fixture(scope="session")
def browser():
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def open_page(browser):
    """Opens a page from disk. The test fails if the page logs anything or uses the network."""
    pages, errors = [], []

    def check_request(request):
        if not request.url.startswith(("file:", "data:", "blob:")):
            errors.append(request.url)

    def open_file(path, query="", width=1280, **options):
        for page in pages:
            page.close()
        pages.append(page := browser.new_page(viewport={"width": width, "height": 800}, **options))
        page.set_default_timeout(60_000)
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(str(error)))
        page.on("request", check_request)
        page.goto(f"{path.as_uri()}?{query}")
        return page

    yield open_file
    for page in pages:
        page.close()
    assert errors == []
