"""Finds the panels that a release can fill, and reads the rows that they show."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass, replace
from typing import Any

from duckdb import CatalogException, DuckDBPyConnection

from staylake.core.paths import PROJECT_DIR
from staylake.core.project import read_default_vars
from staylake.core.quoting import quote_literal
from staylake.core.release import Release
from staylake.report.queries import bind_dataset
from staylake.report.release_tables import create_release_tables
from staylake.report.schema import (
    Dataset,
    Panel,
    Section,
    find_placeholders,
    load_definitions,
    load_sections,
)
from staylake_ingest.errors import StaylakeError

_SNAPSHOTS = "snapshots"
"""The dataset that the browser joins to each row that has a snapshot_date."""


@dataclass(frozen=True)
class City:
    id: str
    name: str
    country: str | None
    is_generated: bool
    is_shown: bool
    """False if no snapshot has `min_group_hosts` hosts."""


@dataclass(frozen=True)
class Page:
    """One kind of page, with the rows of every city."""

    name: str
    sections: list[Section]
    omitted_count: int
    """How many panels the release cannot fill."""
    headers: dict[str, dict[str, Any]]
    rows: dict[str, dict[str | None, list[str]]]
    """JSON arrays, by dataset and city."""

    def list_sections(self, city: City | None) -> list[Section]:
        """For a city that is not shown, returns only the sections that describe its files."""
        return [
            section
            for section in self.sections
            if not city
            or city.is_shown
            or all(self.headers[panel.dataset]["is_metadata"] for panel in section.panels)
        ]

    def serialize_rows(self, city: City | None) -> str:
        """Returns a JSON object of each dataset's rows: those of `city`, or all."""
        members = []
        for name, by_city in self.rows.items():
            groups = [by_city.get(city.id, [])] if city else by_city.values()
            rows = ",".join(row for group in groups for row in group)
            members.append(f"{json.dumps(name)}:[{rows}]")
        return f"{{{','.join(members)}}}"


class ReleaseReader:
    def __init__(self, connection: DuckDBPyConnection, release: Release) -> None:
        self._connection = connection
        dbt_vars = read_default_vars(PROJECT_DIR) | release.dbt_vars | release.all_vars
        dbt_vars["release_date"] = release.created_at[:10]
        self.vars = {
            name: value for name, value in dbt_vars.items() if isinstance(value, str | int | float)
        }
        min_group_hosts = int(self.vars["min_group_hosts"])
        connection.execute(f"set variable min_group_hosts = {min_group_hosts}")
        missing_views_error = StaylakeError(
            f"release {release.id} lacks the views that describe its snapshots, such as "
            "metrics.city_snapshots. Run `staylake build` without --select."
        )
        try:
            connection.execute(f"""
                create temp table shown_snapshots as select city, snapshot_date
                from metrics.city_snapshots where hosts >= {min_group_hosts}
            """)
        except CatalogException:
            raise missing_views_error from None
        cities = connection.execute("""
            select city, any_value(city_name), max(country), bool_or(is_generated),
                city in (select city from shown_snapshots)
            from metrics.city_snapshots group by city order by city
        """)
        self.cities = [City(*row) for row in cities.fetchall()]
        create_release_tables(connection, release, [city.id for city in self.cities])
        self.controls = load_definitions("controls")
        fields = load_definitions("fields")
        self._queries = {
            name: query
            for name, dataset in load_definitions("datasets").items()
            if (
                query := bind_dataset(connection, name, Dataset(**dataset), fields, min_group_hosts)
            )
        }
        if _SNAPSHOTS not in self._queries:
            raise missing_views_error

    def read_page(self, page_name: str) -> Page:
        """Reads only the columns that the page's panels name."""
        sections, omitted_count, names = [], 0, defaultdict(list)
        names[_SNAPSHOTS] = list(self._queries[_SNAPSHOTS].types)
        for section in load_sections(page_name):
            panels = list(filter(None, map(self._bind_panel, section.panels)))
            omitted_count += len(section.panels) - len(panels)
            for panel in panels:
                templates = [self.controls[name].get("option_label", "") for name in panel.filters]
                names[panel.dataset] += panel.list_names() + find_placeholders(*templates)
            if panels:
                sections.append(replace(section, panels=panels))
        headers, rows = {}, {}
        for name in names:
            query = self._queries[name]
            columns = query.list_columns(names[name])
            headers[name] = {
                "views": self._list_views(name),
                "is_metadata": query.dataset.is_metadata,
                "fields": {column: query.fields[column] for column in columns},
            }
            rows[name] = query.fetch_rows(self._connection, columns)
        return Page(page_name, sections, omitted_count, headers, rows)

    def fetch_boundaries(self, city: City) -> dict[str, str]:
        """Returns the GeoJSON geometry of each of the city's neighbourhoods."""
        if not (city.is_shown and (query := self._queries.get("boundaries"))):
            return {}
        result = self._connection.execute(
            f"select neighbourhood, geometry from ({query.sql}) "
            f"where city = {quote_literal(city.id)} order by {query.dataset.order}"
        )
        return dict(result.fetchall())

    def _list_views(self, dataset: str) -> list[str]:
        """Returns the published views that `dataset` reads, directly or through other datasets."""
        views = []
        for relation in re.findall(r"\b(?:from|join) ([\w.]+)", self._queries[dataset].sql):
            if "." in relation:
                views.append(relation)
            elif relation in self._queries and not views:
                views += self._list_views(relation)
        return list(dict.fromkeys(views))

    def _bind_panel(self, panel: Panel) -> Panel | None:
        """Returns `panel` without the details that the release lacks; None if it lacks more."""
        if not (query := self._queries.get(panel.dataset)):
            return None
        available = {"measure", *query.types, *self.vars}
        if "snapshot_date" in query.types:
            available.update(self._queries[_SNAPSHOTS].types)
        details = [
            name for name in panel.details if available.issuperset(query.list_dependencies([name]))
        ]
        panel = replace(panel, details=details)
        return panel if available.issuperset(query.list_dependencies(panel.list_names())) else None
