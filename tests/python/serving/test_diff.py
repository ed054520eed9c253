"""`staylake diff`, on releases published without dbt."""

from collections import Counter
from random import Random

import pytest

from releases import create_entries, get_warehouse, publish
from staylake.core.paths import Home
from staylake.serving.diff import compare_releases, diff_stored_releases
from staylake.serving.diff_formatting import DiffFormatter

MARCH, JUNE = "2024-03-15", "2024-06-15"
ROME_MARCH, ROME_JUNE, OSLO_MARCH = ("rome", MARCH), ("rome", JUNE), ("oslo", MARCH)
KEYS_SQL = """
    create schema audit;
    create table audit.relation_keys as
    select 'gold' as schema_name, 't' as relation_name, 'primary' as key_type, 'id' as column_names,
        null::text as referenced_relation, null::text as referenced_column
"""


def compute_diff(lake):
    return diff_stored_releases(Home(lake.home, str(lake.home)), "duckdb", None, None)


def get_counts(section):
    return {
        changes.relation: (changes.added_count, changes.removed_count, changes.changed_count)
        for changes in section
    }


def publish_listings(lake, rows, files, **record):
    """Each row is (city, date, id, price). Each kind of relation derives from the rows."""
    sql = f"""
        create table gold.t as
        select city, day::date as snapshot_date, id, price::double as price,
            random() as partition_fingerprint
        from (values {", ".join(map(repr, rows))}) as listings(city, day, id, price);
        create view metrics.snapshots as
        select city, snapshot_date, avg(price) as mean_price,
            snapshot_date = max(snapshot_date) over (partition by city) as is_latest
        from gold.t group by city, snapshot_date;
        create view metrics.latest as from metrics.snapshots where is_latest;
        create view metrics.cities as select city, sum(price) as total from gold.t group by city;
        create view metrics.world as select 'all' as scope, sum(price) as total from gold.t
    """
    return publish(lake, sql, files=files, **record)


def test_a_new_snapshot_is_no_restatement(lake):
    rows = [(*ROME_MARCH, 1, 10), (*OSLO_MARCH, 2, 20)]
    publish_listings(lake, rows, create_entries(ROME_MARCH, OSLO_MARCH))
    files = create_entries(ROME_MARCH, OSLO_MARCH, ROME_JUNE)
    publish_listings(lake, [*rows, (*ROME_JUNE, 1, 30)], files)
    diff = compute_diff(lake)
    assert diff.restated == []
    assert get_counts(diff.appended) == {
        "gold.t": (1, 0, 0),
        "metrics.snapshots": (1, 0, 0),
        "metrics.latest": (1, 1, 0),
        "metrics.cities": (0, 0, 1),
        "metrics.world": (0, 0, 1),
    }


def test_a_correction_is_separate_from_a_new_snapshot(lake):
    old_rows = [(*ROME_MARCH, 1, 10), (*OSLO_MARCH, 2, 20), (*OSLO_MARCH, 3, 30)]
    old = publish_listings(lake, old_rows, create_entries(ROME_MARCH, OSLO_MARCH))
    rows = [(*ROME_MARCH, 1, 10), (*ROME_JUNE, 1, 10), (*OSLO_MARCH, 2, 26), (*OSLO_MARCH, 4, 40)]
    files = create_entries(ROME_MARCH, ROME_JUNE) + create_entries(OSLO_MARCH, sha256="1")
    new = publish_listings(lake, rows, files, dbt_vars={"review_rate": 0.7})
    assert lake.run("diff", "--relation", "t", "--relation", "metrics.cities") == (
        f"""Release {old.id} -> release {new.id}

- New snapshots (1): rome 2024-06-15
- Corrected snapshots (1): oslo 2024-03-15
- Var review_rate: default -> 0.7

Restated history: 2 relations, 1 city, 1 snapshot

Relation        Added  Removed  Changed  Cities
--------------  -----  -------  -------  ------
metrics.cities      0        0        1  oslo
gold.t              1        1        1  oslo

Column        Rows  Mean change  Largest change  At
------------  ----  -----------  --------------  -----------------
cities.total     1          +16  50 -> 66        oslo
t.price          1           +6  20 -> 26        oslo 2024-03-15 2

New snapshots, and the undated rows of their cities

Relation        Added  Removed  Changed  Cities
--------------  -----  -------  -------  ------
metrics.cities      0        0        1  rome
gold.t              1        0        0  rome

0 relations unchanged.
"""
    )
    reverse = lake.run("diff", new.id, old.id)
    assert "Withdrawn snapshots (1): rome 2024-06-15" in reverse
    assert "5 relations unchanged" in lake.run("diff", new.id, new.id)
    assert "neither release has" in lake.run("diff", "--relation", "typo", succeeds=False)
    assert "is the first" in lake.run("diff", "", old.id, succeeds=False)


@pytest.mark.parametrize("seed", range(6))
def test_counts_match_a_comparison_in_python(lake, seed):
    """Odd seeds declare the key; even seeds leave it to be inferred."""
    random, versions = Random(seed), []
    for _ in range(2):
        rows = {
            row_id: (random.choice([1, 2, None]), random.choice(["a", "b", None]))
            for row_id in [None, *random.sample(range(40), 30)]
        }
        values = (
            ", ".join(
                repr((["rome", "o'slo", None][(row_id or 0) % 3], row_id, *row))
                for row_id, row in rows.items()
            )
            .replace("None", "null")
            .replace('"o\'slo"', "'o''slo'")
        )
        sql = f"create table gold.t as from (values {values}) as t(city, id, amount, label);"
        publish(lake, sql + (KEYS_SQL if seed % 2 else ""))
        versions.append(rows)
    old, new = versions
    common = old.keys() & new.keys()
    [changes] = compute_diff(lake).restated
    assert get_counts([changes])["gold.t"] == (
        len(new.keys() - common),
        len(old.keys() - common),
        sum(old[row_id] != new[row_id] for row_id in common),
    )
    assert {column.name: column.row_count for column in changes.columns} == Counter(
        name
        for row_id in common
        for name, before, after in zip(("amount", "label"), old[row_id], new[row_id], strict=True)
        if before != after
    )


@pytest.mark.parametrize(
    ("old_select", "new_select", "expected"),
    [
        ("1 as id, 0.3::double as x", "1 as id, 0.1::double + 0.2::double as x", None),
        ("1 as id, 'nan'::double as x, 1 as y", "1 as id, 'nan'::double as x, 1.0 as y", None),
        ("1 as id, 'inf'::double as x", "1 as id, 1::double as x", (0, 0, 1)),
        ("1 as id, 1::double as x", "1 as id, 'nan'::double as x", (0, 0, 1)),
        ("1 as id, 1234567890123456789 as x", "1 as id, 1234567890123456788 as x", (0, 0, 1)),
        ("1 as id, 5 as x", "1 as id, 'five' as x", (0, 0, 1)),
        ("1 as id, [1] as x, true as y", "1 as id, [1, 2] as x, false as y", (0, 0, 1)),
        (
            "range as id, range as x from range(2)",
            "range as id, 1 - range as x from range(2)",
            (0, 0, 2),
        ),
        ("1 as id, 1 as x from range(3)", "1 as id, 1 as x from range(5)", (2, 0, 0)),
        ("1 as id where false", "1 as id", (1, 0, 0)),
    ],
)
def test_value_comparison(lake, old_select, new_select, expected):
    for select in (old_select, new_select):
        publish(lake, f"create table gold.t as select {select}")
    diff = compute_diff(lake)
    assert get_counts(diff.restated).get("gold.t") == expected
    assert ("No past figure was restated" in DiffFormatter().format(diff)) == (expected is None)


def test_schema_changes_and_a_first_release(lake):
    first = publish(
        lake, "create table gold.t as select 1 id, 1 a, 1 b; create table gold.u (i int)"
    )
    publish(lake, "create table gold.t as select 1 id, 1.0 b, 1 c; create table gold.v as select 1")
    assert lake.run("diff").partition("Schema changes\n\n")[2].splitlines()[:5] == [
        "- gold.t: columns added: c",
        "- gold.t: columns removed: a",
        "- gold.t: types changed: b (INTEGER to DECIMAL(2,1))",
        "- gold.u: removed",
        "- gold.v: added, with 1 row",
    ]
    diff = compare_releases(None, (first, get_warehouse(lake).get_database_path(first.id)))
    assert (diff.restated, get_counts(diff.appended)) == ([], {"gold.t": (1, 0, 0)})


def test_the_length_does_not_grow_with_the_cities(lake):
    snapshots = [(f"city-{index}", date) for index in range(120) for date in (MARCH, JUNE)]
    publish_listings(lake, [(*s, 1, 10) for s in snapshots[::2]], create_entries(*snapshots[::2]))
    publish_listings(lake, [(*s, 1, 11) for s in snapshots], create_entries(*snapshots))
    diff = compute_diff(lake)
    lines = DiffFormatter().format(diff).splitlines()
    assert len(lines) < 35
    assert max(map(len, lines)) < 160
    complete = DiffFormatter(is_complete=True).format(diff)
    assert all(f"{city} {JUNE}" in complete for city, _ in snapshots)


def test_data_stays_text_in_markdown(lake):
    for text in ("a", "<b>@x|`y`' || chr(10) || '"):
        publish(lake, f"create table gold.t as select 1 as id, '{text}' as label")
    expected = r"| `t.label` | 1 |  | `a` -> `` <b>@x\|`y`\n `` | `1` |"
    assert expected in lake.run("diff", "--format", "markdown").splitlines()
