"""`staylake demo`"""

import argparse
import shlex
import sys

from staylake.cli.run import print_results
from staylake.core.paths import Home
from staylake.core.run_log import RunLog
from staylake.pipeline.finalization import is_successful
from staylake.pipeline.run import build_demo, get_demo_home


def main(args: argparse.Namespace) -> int:
    home = get_demo_home(Home.from_environment())
    log = RunLog.start(home, "demo", "duckdb")
    print("Generating synthetic cities ...", flush=True)
    build_demo(home, log)
    print_results(home, log)
    assignment = f"STAYLAKE_HOME={shlex.quote(str(home.root))}"
    if sys.platform == "win32":
        assignment = "$env:STAYLAKE_HOME='{}';".format(str(home.root).replace("'", "''"))
    print(
        "\nAll of this data is synthetic. To query it:\n"
        f"  {assignment} staylake query 'from metrics.city_snapshots'"
    )
    return int(not is_successful(log.run))
