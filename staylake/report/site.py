"""Writes the site: an index, a page for each city, and data health."""

import hashlib
import shutil
from pathlib import Path

from staylake.core.paths import Home
from staylake.report.vega import get_vega_file_name, load_vega_bundle
from staylake.serving.output_directory import is_up_to_date, replace_directory
from staylake.serving.published import connect, find_release

_PACKAGE_DIRECTORY = Path(__file__).parent


def write_report(
    home: Home,
    output_directory: Path | None = None,
    target: str = "duckdb",
    release_id: str | None = None,
) -> Path:
    """Writes the site of `release_id`, or of the current release, and returns its index page.

    Does nothing if the directory already has that site. Without `output_directory`, a site of
    `release_id` gets its own directory, so that the default one always shows the current release.
    """
    release = find_release(home, target, release_id)
    default_directory = home.report_directory
    if release_id:
        default_directory = default_directory.with_name(f"{default_directory.name}-{release.id}")
    directory = (output_directory or default_directory).expanduser().resolve()
    vega_path = f"assets/{get_vega_file_name()}"
    metadata = {
        "kind": "report",
        "release_id": release.id,
        "library": vega_path,
        "code": _hash_code(),
    }
    if not is_up_to_date(directory, metadata):
        with (
            replace_directory(directory, metadata) as staged,
            connect(home, release, target) as connection,
        ):
            from staylake.report.render import render_pages

            shutil.copytree(
                _PACKAGE_DIRECTORY / "assets",
                staged / "assets",
                copy_function=shutil.copyfile,
                dirs_exist_ok=True,
            )
            (staged / vega_path).write_bytes(load_vega_bundle())
            for path, html in render_pages(connection, release, vega_path):
                (staged / path).parent.mkdir(exist_ok=True)
                (staged / path).write_text(html, encoding="utf-8")
    return directory / "index.html"


def _hash_code() -> str:
    digest = hashlib.sha256()
    for path in sorted(_PACKAGE_DIRECTORY.rglob("*")):
        if path.suffix in (".py", ".yml", ".html", ".css", ".js"):
            digest.update(path.read_bytes())
    return digest.hexdigest()
