import importlib
import pkgutil

import pytest
from filelock import FileLock

import scenarios
from lakes import REAL_SNAPSHOTS, InProcessLake, Lake

# The slowest directories start first, so that the workers finish together.
DIRECTORY_ORDER = ["spark", "models", "project", "release", "operations", "services"]


def pytest_collection_modifyitems(items):
    ranks = {name: rank for rank, name in enumerate(DIRECTORY_ORDER)}
    items.sort(key=lambda item: ranks.get(item.path.parent.name, len(ranks)))


@pytest.fixture
def lake(tmp_path):
    """An empty lake."""
    return InProcessLake(tmp_path / "lake")


@pytest.fixture(scope="session")
def real_lake(tmp_path_factory):
    """The real snapshots, published. Shared: read it, and change nothing."""
    if not REAL_SNAPSHOTS.is_dir():
        pytest.skip("real snapshots are not in ../shared/inside-airbnb")
    return _build_once(tmp_path_factory, "real", lambda lake: lake.load(REAL_SNAPSHOTS))


@pytest.fixture(scope="session")
def demo_lake(tmp_path_factory):
    """What `staylake demo` publishes. Shared: read it, and change nothing."""
    parent = _build_once(
        tmp_path_factory, "demo", lambda lake: InProcessLake(lake.home).run("demo")
    )
    return Lake(parent.home / "demo")


@pytest.fixture(scope="session")
def market_lake(tmp_path_factory):
    """The cities of every module in scenarios/, published. Shared: read it, and change nothing."""

    def load_scenarios(lake):
        directory = tmp_path_factory.mktemp("scenarios")
        for module in pkgutil.iter_modules(scenarios.__path__):
            importlib.import_module(f"scenarios.{module.name}").write_files(directory)
        InProcessLake(lake.home).load(directory)

    return _build_once(tmp_path_factory, "market", load_scenarios)


def _build_once(tmp_path_factory, name, fill):
    base = tmp_path_factory.getbasetemp()
    shared_by_workers = base.parent if base.name.startswith("popen-") else base
    lake, done = Lake(shared_by_workers / f"{name}-lake"), shared_by_workers / f"{name}.done"
    with FileLock(shared_by_workers / f"{name}.lock"):
        if not done.exists():
            fill(lake)
            done.touch()
    return lake
