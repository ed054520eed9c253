"""Renders each page: its headings as HTML, and its panels and their rows as embedded JSON."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from staylake.core.release import Release
from staylake.report.reader import City, Page, ReleaseReader
from staylake.report.release_tables import get_page_path
from staylake.report.schema import load_definitions
from staylake.report.shapes import build_shapes
from staylake.serving.published import is_synthetic


def render_pages(
    connection: DuckDBPyConnection, release: Release, vega_path: str
) -> Iterator[tuple[str, str]]:
    """Yields each page's path in the site, and its HTML."""
    reader = ReleaseReader(connection, release)
    environment = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "templates"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(release=release, vega_path=vega_path, cities=reader.cities)
    common = {
        "controls": reader.controls,
        "reasons": load_definitions("reasons"),
        "vars": reader.vars,
        "release_id": release.id,
    }

    def render_page(page: Page, title: str, city: City | None = None) -> str:
        sections = page.list_sections(city)
        definition = common | {
            "title": title,
            "is_generated": city.is_generated if city else is_synthetic(release),
            "shapes": build_shapes(reader.fetch_boundaries(city)) if city else {},
            "sections": sections,
            "datasets": page.headers,
        }
        text = json.dumps(definition, default=_serialize_definition, separators=(",", ":"))
        data = f'{{"definition":{text},"rows":{page.serialize_rows(city)}}}'
        return environment.get_template(f"{page.name}.html").render(
            definition,
            city=city,
            omitted_count=page.omitted_count,
            # Without "<", no text can end the script element or start a comment in it.
            data=data.replace("<", "\\u003c"),
        )

    yield "index.html", render_page(reader.read_page("index"), "Short-stay markets")
    yield "health.html", render_page(reader.read_page("health"), "Data health")
    city_page = reader.read_page("city")
    for city in reader.cities:
        yield get_page_path(city.id), render_page(city_page, city.name, city)


def _serialize_definition(definition: Any) -> dict[str, Any]:
    """Returns the attributes of a Section, Panel or Field, without the empty ones."""
    return {name: value for name, value in vars(definition).items() if value}
