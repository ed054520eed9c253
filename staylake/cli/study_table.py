"""Prints each city's summary of the host study."""

import shutil
import textwrap
from collections import Counter
from pathlib import Path

import duckdb

from staylake.core.formatting import format_cell

_MAX_LINE_WIDTH = 100

# The first trait is the study's main question and is given in full. The others are listed.
_CITIES_SQL = """
    select
        format(
            '{}, {} to {}{}{}',
            city_name, study_start_date, study_end_date,
            if(is_partial, ' (includes a partial snapshot)', ''),
            if(city in (select city from gold.dim_snapshot where is_generated),
                ' (SYNTHETIC DATA)', '')
        ),
        scope_description,
        arg_min(if(gap is null, trait_label || '. ', '') || summary, trait_order),
        string_agg(
            format('{} {:+.1f}{}', group_phrase, 100 * gap,
                if(robustness = 'robust', ' (robust)', '')),
            '; ' order by trait_order
        ) filter (where trait_order > 1 and verdict like 'associated%'),
        string_agg(trait_label, ', ' order by trait_order)
            filter (where trait_order > 1 and verdict = 'no clear association')
    from metrics.host_trait_summary
    join gold.dim_city using (city)
    left join (select trait, trait_value, group_phrase from metrics.host_traits)
        using (trait, trait_value)
    group by city, city_name, study_start_date, study_end_date, is_partial, scope_description
    order by city
"""
_ACROSS_CITIES_SQL = """
    select format(
        '{} across {} cities: {:+.1f} points ({:+.1f} to {:+.1f}), {}. {}',
        trait_label, cities, 100 * gap, 100 * ci_low, 100 * ci_high, verdict,
        (select any_value(note) from metrics.superhost_event_study_across_cities)
    )
    from metrics.host_trait_across_cities
    where trait = 'superhost' and gap is not null
"""
_LEGEND = (
    "Occupancy is the share of the next 30 nights that are booked or blocked. Gaps are "
    "associations, not effects, with 95% intervals in brackets. Verdicts allow for the number of "
    "comparisons, so an interval can exclude zero without a clear verdict. "
    "metrics.host_trait_summary has every trait in full."
)


def print_host_study(database: Path) -> None:
    with duckdb.connect(database, read_only=True) as connection:
        try:
            cities = connection.sql(_CITIES_SQL).fetchall()
        except duckdb.CatalogException:
            print("\nThis release has no summary of the host study. `staylake build` adds it.")
            return
        across_cities = connection.sql(_ACROSS_CITIES_SQL).fetchall()
    if not cities:
        return
    [(common_scope, _)] = Counter(scope for _, scope, *_ in cities).most_common(1)
    for title, scope, main_finding, clear_traits, unclear_traits in cities:
        print(f"\n{format_cell(title)}")
        if scope != common_scope:
            _print_wrapped(f"Scope: {scope}", indent="  ")
        _print_wrapped(main_finding, indent="  ")
        if clear_traits:
            _print_wrapped(f"Other clear gaps, in points: {clear_traits}.", indent="  ")
        if unclear_traits:
            _print_wrapped(f"No clear gap: {unclear_traits}.", indent="  ")
    print()
    for (finding,) in across_cities:
        _print_wrapped(finding)
        print()
    _print_wrapped(f"Scope, unless stated: {common_scope} {_LEGEND}")


def _print_wrapped(text: str, indent: str = "") -> None:
    width = min(shutil.get_terminal_size((_MAX_LINE_WIDTH, 24)).columns, _MAX_LINE_WIDTH)
    lines = textwrap.fill(format_cell(text), max(width - len(indent), 20), break_on_hyphens=False)
    print(textwrap.indent(lines, indent))
