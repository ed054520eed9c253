"""Mutation tests: each business rule is broken on purpose, and a dbt unit test must fail."""

import json
import shutil
from itertools import zip_longest

from lakes import REPOSITORY, InProcessLake
from spine import list_spine_files

# For each model, mutations as (file name, original, replacement). One round applies one mutation
# of every model, so each must affect only its own model's unit tests.
MUTATIONS = {
    "stg_listing_scope": [
        ("stg_listing_scope.sql", "is_identity_verified, false", "is_identity_verified, true"),
        ("stg_listing_scope.sql", "availability_60 > 0", "availability_60 >= 0"),
        ("stg_listing_scope.sql", "and bands.price_band_high", "and bands.price_band_high - 0.01"),
    ],
    "stg_listings": [
        ("stg_listings.sql", "then 20 else", "then 10 else"),
        ("stg_listings.sql", "parsed_price = 0", "parsed_price < 0"),
    ],
    "int_hosts": [("int_hosts.sql", "last_scraped desc", "last_scraped asc")],
    "int_listing_versions": [
        ("reported_columns.sql", "{{ filled_rows }} >", "{{ filled_rows }} >="),
        ("history.sql", "is distinct from snapshot_date", "is null"),
    ],
    "fct_host_occupancy": [("bands.sql", "else 'unknown' end", "else 'no' end")],
    "fct_occupancy": [("fct_occupancy.sql", "ratio('30 - listings", "ratio('listings")],
    "int_listing_measures": [("int_listing_measures.sql", "* greatest", "* least")],
}


def copy_project(destination, mutations):
    applied = []
    for path in [*list_spine_files(tuple(MUTATIONS)), REPOSITORY / "profiles.yml"]:
        text = path.read_text(encoding="utf-8")
        for name, original, replacement in mutations:
            if path.name == name and original in text:
                applied.append(name)
                text = text.replace(original, replacement)
        copy = destination / path.relative_to(REPOSITORY)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(text, encoding="utf-8")
    assert sorted(applied) == sorted(name for name, _, _ in mutations)


def test_each_mutation_fails_a_unit_test(demo_lake, tmp_path):
    lake, project = InProcessLake(tmp_path / "lake"), tmp_path / "project"
    shutil.copytree(demo_lake.home, lake.home)
    for mutations in zip_longest(*MUTATIONS.values()):
        models = [model for model, mutation in zip(MUTATIONS, mutations, strict=True) if mutation]
        copy_project(project, list(filter(None, mutations)))
        selectors = [f"{model},test_type:unit" for model in models]
        lake.run_dbt(project, "test", "--select", *selectors, succeeds=False)
        results = json.loads((project / "target" / "run_results.json").read_bytes())["results"]
        failed_models = {r["unique_id"].split(".")[2] for r in results if r["status"] == "fail"}
        assert failed_models == set(models)
