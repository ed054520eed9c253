"""The schema of the YAML files in definitions/, which declare every panel of the dashboard.

A template is text in which `{name}` stands for a column of the current row, or for a dbt var.
`{measure}` is the label of the panel's first value.
The browser omits a template if one of its values is null.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import yaml

_DIRECTORY = Path(__file__).parent / "definitions"


@dataclass(frozen=True)
class Field:
    """How one column is labelled, formatted and withheld."""

    label: str = ""
    """A template. By default, the column's name."""
    format: str = ""
    """A key of FORMATS in assets/formatting.js. By default, chosen by the column's type."""
    unit: str = ""
    """The template of the axis title. By default, `label`."""
    domain: list[float] | None = None
    """Values that the axis includes, in place of zero."""
    requires: list[str] = field(default_factory=list)
    """Columns without which the figure would mislead, and so is not shown."""
    sample: str = ""
    """The column that counts this figure's listings. Under `min_group_hosts`, it is withheld."""
    low: str = ""
    high: str = ""
    """With `low`, the columns that hold this figure's interval."""
    inputs: list[str] = field(default_factory=list)
    """The source columns that the figure needs. They explain a null."""
    reasons: list[str] = field(default_factory=list)
    """The other codes in unavailable_reason that concern the figure. Without `inputs`, all do."""
    breaks: list[str] = field(default_factory=list)
    """Two values are not comparable if one of these columns differs between their rows."""
    is_key: bool = False
    """Whether the column identifies its row, and so is kept when the row is withheld."""
    is_negated: bool = False
    """Whether a column chart draws the figure below its axis."""


@dataclass(frozen=True)
class Dataset:
    """Rows of the published views, which panels share."""

    sql: str | list[str]
    """Of several queries, the first whose views and columns the release has is used."""
    order: str
    withhold: str = "false"
    """A SQL condition. A row that meets it keeps only its key columns."""
    is_metadata: bool = False
    """Whether the rows describe files, and so are shown for snapshots with too few hosts."""
    fields: dict[str, dict[str, Any]] = field(default_factory=dict)
    """Overrides of fields.yml for this dataset."""


@dataclass(frozen=True)
class Panel:
    """A panel is omitted if the release lacks a column that it names, other than `details`."""

    title: str
    dataset: str
    chart: str
    """A key of CHARTS in assets/charts.js, or `figure`, `text` or `table`."""
    values: list[str] = field(default_factory=list)
    """The columns to draw. Each is a series, or a bar of its own if there is no `label`."""
    details: list[str] = field(default_factory=list)
    """More columns for the tooltip, the table and the CSV file, if the release has them."""
    label: str = ""
    """The template of a row's category."""
    date: str = ""
    """The column on the time axis."""
    series: str = ""
    """The template of a row's series."""
    colors: dict[str, str] = field(default_factory=dict)
    """Maps a series, or a column among `values`, to a key of COLORS in assets/charts.js."""
    marker: str = ""
    shading: str = ""
    """With `marker`, boolean columns among `details` that highlight a date on a line chart."""
    snapshots: str = ""
    """`all`; `selected`; `latest`, which falls back to the latest snapshot that has the figure;
    or `each_city`. By default `all` if `date` is snapshot_date, else `latest`."""
    filters: list[str] = field(default_factory=list)
    """Controls that narrow the rows. A control has the name of its column."""
    repeat: str = ""
    """A column: the panel is drawn once for each of its values."""
    choice: str = ""
    """A control that selects which one of `values` is drawn."""
    links: str = ""
    """The column of URLs that the first column of a table links to."""
    is_ranked: bool = False
    is_collapsed: bool = False
    """Whether a table is shown only by its Figures button."""
    limit: int = 0
    """How many categories the chart draws. The table has them all."""
    about: str = ""
    period: str = ""
    """The template of the panel's date. By default, the range of its rows' dates."""
    finding: str = ""
    """A template, filled from the last row that can fill it; or `extremes`."""
    notes: list[str] = field(default_factory=list)
    """Templates, filled from every row. Duplicates are removed."""
    empty: str = ""
    """What to say if there are no rows, and the data gives no reason."""
    span: int = 6
    """The width, in twelfths of a wide page."""

    def list_names(self) -> list[str]:
        """Returns the columns and vars that the panel uses."""
        templates = [self.title, self.label, self.series, self.about, self.period, self.finding]
        names = [
            *find_placeholders(*templates, *self.notes, self.empty),
            *[self.date, self.repeat, self.links],
            *self.values,
            *self.details,
            *self.filters,
        ]
        return list(dict.fromkeys(filter(None, names)))


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    panels: list[Panel]
    navigation: str = ""
    """The section's link in the navigation bar."""
    intro: str = ""
    controls: list[str] = field(default_factory=list)
    """Shown above the panels. A panel's other `filters` are shown inside the panel."""


def load_definitions(name: str) -> Any:
    return yaml.load((_DIRECTORY / f"{name}.yml").read_bytes(), yaml.CSafeLoader)


def load_sections(page: str) -> list[Section]:
    return [
        Section(**section | {"panels": list(_load_panels(section["panels"]))})
        for section in load_definitions(page)
    ]


def find_placeholders(*templates: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", " ".join(templates))


def _load_panels(definitions: list[dict[str, Any]]) -> Iterator[Panel]:
    """Splits a panel that has a `choice`, so that a missing column removes only its option."""
    for definition in definitions:
        panel = Panel(**definition)
        if panel.choice:
            yield from (replace(panel, values=[value]) for value in panel.values)
        else:
            yield panel
