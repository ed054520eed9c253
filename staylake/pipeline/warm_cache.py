"""Run by `make setup`: fills the user cache, so that the first run does not wait for it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from staylake.core.paths import PROJECT_DIR, Home
from staylake.engines import open_warehouse
from staylake.pipeline.audit import compile_tests
from staylake.pipeline.dbt_runner import Dbt
from staylake.report.vega import load_vega_bundle


def main() -> None:
    with TemporaryDirectory() as directory:
        home = Home(Path(directory), directory)
        warehouse = open_warehouse(home)
        dbt = Dbt(home, warehouse, {}, PROJECT_DIR)
        for is_metrics_step in (False, True):
            compile_tests(dbt, is_metrics_step)
        warehouse.discard_candidate()
    load_vega_bundle()


if __name__ == "__main__":
    main()
