"""Runs the host study's compiled dbt models on a table of listings, with no build."""

import json
import tempfile
from functools import cache
from pathlib import Path

import duckdb

from lakes import REPOSITORY, InProcessLake

# The relations upstream of the study, which `run_study` derives from the listings.
_INPUT_RELATIONS = {
    "staging.stg_listing_scope",
    "intermediate.int_hosts",
    "intermediate.int_partial_snapshots",
    "intermediate.int_snapshot_profiles",
    "gold.dim_snapshot",
    "gold.fct_occupancy",
}
# SQL for each column that a test's listings do not have, in dependency order.
_DEFAULT_COLUMNS = {
    "listing_id": "row_number() over ()",
    "is_superhost": "false",
    "has_profile_photo": "null::boolean",
    "about_word_count": "0",
    "experience_years": "null::int",
    "review_count": "null::int",
    "estimated_nights_365d": "null::int",
    "neighbourhood": "'Centre'",
    "accommodates": "2",
    "activity_status": "null::text",
    "exclusion_reason": "null::text",
    "unreported_columns": "''",
    "listings_file": "'detailed'",
    "is_partial": "false",
}
_CREATE_INPUTS = """
    create table gold.fct_occupancy as
    select
        *,
        city || ':' || host_id as host_key,
        unavailable_nights_30d / 30 as occupancy_rate_30d,
        exclusion_reason is null as is_in_scope,
        exclusion_reason is distinct from 'not_metropolitan' as passes_neighbourhood,
        coalesce(exclusion_reason = 'outside_price_band', true) as passes_non_price_rules
    from listings;

    create table intermediate.int_hosts as
    select
        city, snapshot_date, host_id, count(*) as listing_count,
        max(columns('is_superhost|has_profile_photo|about_word_count|experience_years'))
    from gold.fct_occupancy group by city, snapshot_date, host_id;

    create table gold.dim_snapshot as
    select
        *,
        city || ':' || snapshot_date as snapshot_key,
        lag(snapshot_date) over (partition by city order by snapshot_date) as previous_snapshot_date
    from (
        select distinct city, snapshot_date, listings_file, unreported_columns, is_partial
        from gold.fct_occupancy
    );

    create view intermediate.int_snapshot_profiles as from gold.dim_snapshot;
    create view intermediate.int_partial_snapshots as from gold.dim_snapshot where is_partial;
    create view staging.stg_listing_scope as from gold.fct_occupancy;
    create view bronze.manifest as
    select city, snapshot_date, 'listings' as kind, 1 as fingerprint from gold.dim_snapshot;
"""


def run_study(listings, views, dbt_vars=None):
    """Returns a connection in which `views` are built from the data frame `listings`.

    `listings` needs city, snapshot_date, host_id and unavailable_nights_30d.
    """
    connection = duckdb.connect()
    connection.execute("attach ':memory:' as staylake; use staylake")
    for schema in ("bronze", "seeds", "staging", "intermediate", "gold", "metrics"):
        connection.execute(f"create schema {schema}")
    connection.register("frame", listings)
    defaults = [
        f"{sql} as {name}" for name, sql in _DEFAULT_COLUMNS.items() if name not in listings
    ]
    connection.execute(f"""
        create temp view listings as
        select * replace (snapshot_date::date as snapshot_date), {", ".join(defaults)} from frame
    """)
    connection.execute(_CREATE_INPUTS)

    nodes = _compile_project(json.dumps(dbt_vars or {}))
    built_relations = set(_INPUT_RELATIONS)

    def build_node(node):
        relation = f"{node['schema']}.{node['name']}"
        if relation in built_relations:
            return
        built_relations.add(relation)
        for parent_id in node["depends_on"].get("nodes", []):
            build_node(nodes[parent_id])
        sql = node.get("compiled_code") or f"from '{REPOSITORY / node['original_file_path']}'"
        connection.execute(f"create table {relation} as {sql}")

    for view in views:
        build_node(nodes[f"model.staylake.{view}"])
    return connection


@cache
def _compile_project(vars_json):
    with tempfile.TemporaryDirectory() as directory:
        InProcessLake(Path(directory) / "lake").run_dbt(
            REPOSITORY,
            *("compile", "--vars", vars_json, "--target-path", directory, "--log-path", directory),
            *("--indirect-selection", "empty", "--select", "dim_host_trait+", "scope_funnel"),
            *("fct_host_occupancy+", "fct_superhost_events+", "int_study_periods"),
            *("fct_trait_occupancy", "--no-populate-cache"),
        )
        return json.loads((Path(directory) / "manifest.json").read_bytes())["nodes"]
