"""The structural rules of the dbt project, checked on its manifest."""

import json
import re
from collections import defaultdict

import pytest

from lakes import REPOSITORY, InProcessLake

READABLE_SCHEMAS = {
    "staging": {"bronze", "seeds", "staging"},
    "intermediate": {"seeds", "staging", "intermediate"},
    "gold": {"seeds", "intermediate", "snapshots", "gold"},
    "metrics": {"seeds", "gold", "audit", "metrics"},
    "detail": {"gold"},
    "semantic": {"seeds", "gold"},
    "audit": {"seeds", "staging", "intermediate", "gold", "audit"},
}
PUBLIC_SCHEMAS = ("gold", "metrics", "detail")
MAX_FACT_CHAIN_LENGTH = 3
# Openings that refer to the description of a neighbouring column.
DEPENDENT_DESCRIPTION = re.compile(r"(Those|These|Their|That|Its|The (same|rest)|Likewise)\b")


@pytest.fixture(scope="module")
def manifest(tmp_path_factory):
    directory = tmp_path_factory.mktemp("manifest")
    paths = ["--target-path", directory, "--log-path", directory]
    InProcessLake(directory).run_dbt(REPOSITORY, "parse", *paths)
    return json.loads((directory / "manifest.json").read_bytes())


@pytest.fixture(scope="module")
def models(manifest):
    """Each model's node, with its `parents` and its generic `tests` as (name, column) pairs."""
    nodes = manifest["nodes"] | manifest["sources"]
    for unique_id, node in nodes.items():
        node["parents"] = [nodes[parent] for parent in manifest["parent_map"][unique_id]]
        node["tests"] = [
            (test["test_metadata"]["name"], test["column_name"])
            for test in nodes.values()
            if test.get("attached_node") == unique_id
        ]
    return [node for node in nodes.values() if node["resource_type"] == "model"]


@pytest.fixture(scope="module")
def public_columns(models):
    return {
        f"{model['name']}.{name}": column
        for model in select_models(models, *PUBLIC_SCHEMAS)
        for name, column in model["columns"].items()
    }


def select_models(models, *schemas):
    selected = [model for model in models if model["schema"] in schemas]
    assert selected
    return selected


def find_names(models, predicate):
    return [model["name"] for model in models if predicate(model)]


def get_fact_chain_length(node):
    if not node["name"].startswith("fct_"):
        return 0
    return 1 + max(map(get_fact_chain_length, node["parents"]))


def test_lineage_runs_left_to_right_and_only_staging_reads_sources(models):
    assert [
        f"{model['name']} reads {parent['name']}"
        for model in models
        for parent in model["parents"]
        if parent["schema"] not in READABLE_SCHEMAS[model["schema"]]
    ] == []


def test_chains_of_facts_are_short(models):
    assert not find_names(
        models, lambda model: get_fact_chain_length(model) > MAX_FACT_CHAIN_LENGTH
    )


def test_metric_views_compute_no_percentile_or_inference(models):
    pattern = re.compile(r"\b(percentile|get_t_critical_value|add_inference|stddev\w*)\(")
    views = select_models(models, "metrics")
    assert not find_names(views, lambda model: pattern.search(model["raw_code"]))


def test_no_model_branches_on_the_engine(models):
    pattern = re.compile(r"\b(target|adapter)\.(type|name)")
    assert not find_names(models, lambda model: pattern.search(model["raw_code"]))


def test_only_incremental_models_filter_on_changed_partitions(models):
    others = [model for model in models if model["config"]["materialized"] != "incremental"]
    assert not find_names(
        others, lambda model: "in_changed_" in model["raw_code"] or "reach" in model["meta"]
    )


def test_every_model_states_its_grain(models):
    assert not find_names(models, lambda model: "Grain:" not in model["description"])


def test_every_table_and_metric_view_tests_its_key(models):
    keyed = [
        model
        for model in models
        if model["schema"] == "metrics"
        or model["config"]["materialized"] in ("table", "incremental")
    ]
    assert not find_names(keyed, lambda model: ("unique_key", None) not in model["tests"])


def test_public_models_have_contracts(models):
    public = select_models(models, *PUBLIC_SCHEMAS)
    assert not find_names(public, lambda model: not model["contract"]["enforced"])


def test_every_public_column_has_a_description_that_stands_alone(public_columns):
    assert [
        name
        for name, column in public_columns.items()
        if not column["description"] or DEPENDENT_DESCRIPTION.match(column["description"])
    ] == []


def test_no_description_is_wrapped_inside_a_hyphenated_word(public_columns):
    assert not [
        name
        for name, column in public_columns.items()
        if re.search(r"\w-\s", column["description"])
    ]


def test_a_shared_description_is_a_doc_block(public_columns):
    sources = defaultdict(set)
    for name, column in public_columns.items():
        sources[" ".join(column["description"].split())].add(tuple(column["doc_blocks"]) or name)
    assert [names for names in sources.values() if len(names) > 1] == []


def test_every_fact_has_a_tested_key_to_each_of_its_dimensions(models):
    untested = []
    for fact in (model for model in models if model["name"].startswith("fct_")):
        columns = fact["columns"]
        keys = {name for name in columns if name.endswith("_key")}
        if "snapshot_date" in columns:
            keys.add("snapshot_key")
        elif "city" in columns:
            keys.add("city")
        if "neighbourhood" in columns:
            keys.add("neighbourhood_key")
        untested += [
            f"{fact['name']}.{key}" for key in keys if ("relationships", key) not in fact["tests"]
        ]
    assert untested == []


def test_every_view_of_a_snapshot_has_the_partial_flag(models):
    assert not find_names(
        select_models(models, "metrics", "detail"),
        lambda model: "snapshot_date" in model["columns"] and "is_partial" not in model["columns"],
    )


def test_no_view_shows_the_partition_fingerprint(models):
    views = select_models(models, "metrics", "detail")
    assert not find_names(views, lambda model: "partition_fingerprint" in model["columns"])


def test_each_edge_of_the_entity_diagram_is_a_relationships_test(manifest):
    page = (REPOSITORY / "docs/bi-tools.md").read_text(encoding="utf-8")
    edges = set(re.findall(r"(\w+) \|\|--o\{ (\w+) : (\w+)", page))
    tested_edges = {
        (ref["name"], node["attached_node"].rpartition(".")[2], node["column_name"])
        for node in manifest["nodes"].values()
        if node.get("test_metadata", {}).get("name") == "relationships"
        for ref in node["refs"]
    }
    assert edges
    assert edges - tested_edges == set()


def test_every_data_test_has_a_unique_name_and_passes_if_it_returns_no_row(manifest):
    """staylake/pipeline/audit.py relies on both."""
    tests = [node for node in manifest["nodes"].values() if node["resource_type"] == "test"]
    assert len({test["name"] for test in tests}) == len(tests)
    assert {
        tuple(test["config"][key] for key in ("fail_calc", "warn_if", "error_if", "store_failures"))
        for test in tests
    } == {("count(*)", "!= 0", "!= 0", None)}
