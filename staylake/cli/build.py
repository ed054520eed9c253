"""`staylake build`"""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from staylake.cli.arguments import add_target_argument
from staylake.cli.diff import add_format_argument, print_diff
from staylake.core.paths import Home
from staylake.core.release import Release
from staylake.core.run_log import RunLog
from staylake.core.settings import Config, validate_vars
from staylake.pipeline.build import BuildOptions, preview_build, run_build
from staylake_ingest.errors import StaylakeError


def add_build_arguments(parser: argparse.ArgumentParser) -> None:
    """The arguments that `run` shares."""
    add_target_argument(parser)
    parser.add_argument(
        "--select",
        nargs="+",
        default=[],
        metavar="SELECTOR",
        help="rebuild these models from scratch, with all that they feed or need; if the files or "
        "the logic have changed, every model is built",
    )
    parser.add_argument(
        "--vars",
        type=_parse_vars,
        default={},
        metavar="YAML",
        help="dbt vars for this build, over the config file's, such as '{price_band_iqrs: 1}'",
    )
    parser.add_argument(
        "--full-refresh", action="store_true", help="rebuild every model, even if nothing is new"
    )


def get_build_options(args: argparse.Namespace, config: Config) -> BuildOptions:
    return BuildOptions(
        args.target,
        config.dbt_vars | args.vars,
        args.select,
        args.full_refresh,
        keep_releases=config.keep_releases,
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_build_arguments(parser)
    parser.add_argument(
        "--dry-run",
        action="store_true",
        help="build and audit, print the diff against the current release, and publish nothing",
    )
    add_format_argument(parser)
    parser.add_argument(
        "--from-record",
        type=Path,
        metavar="FILE",
        help="build from the files and vars of this release record",
    )


def main(args: argparse.Namespace) -> int:
    home = Home.from_environment()
    options = get_build_options(args, Config.load())
    if args.from_record:
        if args.vars:
            raise StaylakeError("--from-record uses the record's vars, so it takes no --vars")
        options = replace(options, record=Release.load(args.from_record))
    log = RunLog.start(home, "build", args.target)
    if args.dry_run:
        if diff := preview_build(home, log, options):
            print_diff(diff, args.format)
        # Standard output holds the diff alone, so that it can be piped.
        print(log.run.message, file=sys.stderr if diff else sys.stdout)
        return int(bool(diff and diff.new.held_back))
    run_build(home, log, options)
    is_held_back = log.run.outcome == "held back"
    print(log.run.message, file=sys.stderr if is_held_back else sys.stdout)
    return int(is_held_back)


def _parse_vars(text: str) -> dict[str, Any]:
    try:
        return validate_vars(yaml.safe_load(text))
    except (yaml.YAMLError, ValueError, StaylakeError) as error:
        raise argparse.ArgumentTypeError(str(error)) from error
