"""Dispatches to a command, and converts failures to an exit status."""

import argparse
import atexit
import gc
import importlib
import os
import sys

# Imported for its side effect: no command lets dbt load a .env file.
import staylake.pipeline  # noqa: F401
from staylake.core.redaction import redact
from staylake_ingest.errors import StaylakeError

_COMMAND_SUMMARIES = {
    "demo": "ingest, build and report a synthetic sample, in a lake of its own",
    "run": "ingest, build and report",
    "cities": "list the cities and dates in Inside Airbnb's catalog",
    "ingest": "download snapshots, or import them from disk",
    "build": "build and audit the models, and publish them if every test passes",
    "diff": "compare two releases; by default the previous and the current",
    "query": "run SQL on what is published",
    "report": "write the dashboard as a static site",
    "export": "copy what is published to PostgreSQL, Parquet or CSV",
    "comparables": "show the price and revenue of the nearest similar homes",
    "cite": "print a citation of a release, and protect the release from expiry",
    "init": "write a dbt project that uses staylake as a package",
    "docs": "serve dbt's documentation and lineage, or write them as a static site",
    "mf": "run MetricFlow on what is published",
    "status": "show the snapshots, the stored releases and past runs",
    "rollback": "restore the previous release, and pause scheduled publishing",
    "exclude": "leave a snapshot out of builds without deleting it",
    "verify": "check the archive against its hashes",
    "expectations": "install dbt-expectations, so that builds also run its suites",
    "prune": "remove old releases and unused bronze and table files",
}


def main(argv: list[str] | None = None) -> int:
    if argv is None:
        _configure_process()
    try:
        return _dispatch(sys.argv[1:] if argv is None else argv)
    except BrokenPipeError:
        # The reader, such as `head`, closed the pipe. Python's final flush would raise again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except (StaylakeError, OSError) as error:
        print(f"error: {redact(str(error))}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Interrupted. Run the command again to finish.", file=sys.stderr)
        return 130


def _configure_process() -> None:
    # Skips the garbage collection of dbt's objects at exit, which takes a second.
    atexit.register(gc.freeze)
    # Windows encodes redirected output in a legacy code page, which cannot hold every name.
    if sys.platform == "win32":
        for stream in (sys.stdout, sys.stderr):
            stream.reconfigure(encoding="utf-8", newline="\n")  # type: ignore[union-attr]
    if sys.argv[1:2] == ["ingest"]:
        # Arrow's allocator keeps freed pages, instead of faulting them in again for each block.
        os.environ.setdefault("MIMALLOC_PURGE_DELAY", "-1")
        # pyarrow loads these if they are installed, which can take longer than the ingest.
        sys.modules.update(numpy=None, pandas=None)  # type: ignore[call-overload]


class _VersionAction(argparse.Action):
    """Unlike argparse's `version` action, reads the package metadata only on request."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        print(f"staylake {version('staylake')}")
        parser.exit()


def _dispatch(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="staylake",
        description="An audited lakehouse over Inside Airbnb's snapshots.",
        epilog="All state lives in STAYLAKE_HOME (default ./lake).",
    )
    parser.add_argument("--version", action=_VersionAction, nargs=0, help="print the version")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in _COMMAND_SUMMARIES.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        # Importing only the chosen command keeps dbt and pyarrow out of the fast ones.
        if argv[:1] == [name]:
            module = importlib.import_module(f"staylake.cli.{name}")
            if hasattr(module, "add_arguments"):
                module.add_arguments(subparser)
            subparser.set_defaults(main=module.main)
    args = parser.parse_args(argv)
    return int(args.main(args))
