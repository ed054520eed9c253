"""The study's period, withholding rules, vars and wording, on small constructed cities."""

import duckdb
import pandas as pd
import pytest

from staylake.cli.study_table import print_host_study
from staylake.sample import PHOTO_EFFECT, SUPERHOST_EFFECT
from study_database import run_study

DAY = "2023-06-30"
VIEWS = [
    "host_occupancy", "host_trait_occupancy", "host_trait_gaps", "host_trait_pooled",
    "host_trait_summary", "superhost_event_study", "scope_funnel",
]  # fmt: skip
CONFIGURED_VARS = {
    "study_start_date": "2023-03-01",
    "study_end_date": DAY,
    "false_discovery_rate": 0.5,
    "apply_identity_rule": False,
    "extra_host_traits": {
        "long_text": {
            "label": "Writer's text",
            "description": "Whether the profile text has over 40 words.",
            "inputs": ["host_about"],
            "sql": "case when about_word_count > 40 then 'long' else 'not long' end",
            "values": [["long", "Long", "hosts who're verbose"], ["not long", "Short", "the rest"]],
        }
    },
}


def build_snapshot(city, day=DAY, host_ids=range(80), **fields):
    """Odd hosts are Superhosts, with 3 more nights. A field is a value or a function of the id."""
    columns = {
        "is_superhost": lambda n: n % 2 == 1,
        "unavailable_nights_30d": lambda n: 10 + n // 2 % 5 + 3 * (n % 2),
        "about_word_count": lambda n: 50 * (n % 2),
        "exclusion_reason": None,
        "unreported_columns": "",
        "listings_file": "detailed",
        "is_partial": False,
    } | fields
    return [
        {"city": city, "snapshot_date": day, "host_id": n, "listing_id": n}
        | {name: value(n) if callable(value) else value for name, value in columns.items()}
        for n in host_ids
    ]


@pytest.fixture(scope="module")
def listings():
    snapshots = [
        build_snapshot("robust"),
        build_snapshot("thirty", host_ids=range(60)),
        build_snapshot("twenty-nine", host_ids=range(59)),
        build_snapshot("reversed"),
        build_snapshot(
            "reversed", host_ids=range(80, 200, 2), unavailable_nights_30d=30,
            exclusion_reason="no_availability",
        ),
        build_snapshot("weak", unavailable_nights_30d=lambda n: n // 2 % 5 * 4 + 2 * (n % 2)),
        build_snapshot("constant", unavailable_nights_30d=10),
        *(
            build_snapshot("period", day, is_partial=day == "2023-03-01")
            for day in ("2022-07-01", "2022-07-02", "2023-02-28", "2023-03-01", DAY, "2023-07-01")
        ),
        build_snapshot("period", "2023-09-01", exclusion_reason="other_room_type"),
        build_snapshot("risen", "2023-04-01", is_superhost=False, unavailable_nights_30d=10),
        build_snapshot("risen"),
        build_snapshot("unchanged", "2023-04-01", is_superhost=False),
        build_snapshot("unchanged"),
        build_snapshot("early", "2020-01-01"),
        build_snapshot("no-about", about_word_count=0, unreported_columns="host_about,price"),
        build_snapshot("no-size", unreported_columns="accommodates"),
        build_snapshot(
            "no-outcome", unavailable_nights_30d=None, unreported_columns="availability_30"
        ),
        build_snapshot(
            "no-identity", exclusion_reason="identity_not_verified",
            unreported_columns="host_identity_verified",
        ),
        build_snapshot("summary", listings_file="summary", exclusion_reason="summary_only",
            unavailable_nights_30d=None),
    ]  # fmt: skip
    return pd.DataFrame([row for snapshot in snapshots for row in snapshot])


@pytest.fixture(scope="module")
def study(listings):
    return run_study(listings, VIEWS)


@pytest.fixture(scope="module")
def configured_study(listings):
    return run_study(listings, VIEWS, CONFIGURED_VARS)


def select_summary(connection, city, columns, trait="superhost"):
    query = f"select {columns} from metrics.host_trait_summary where city = ? and trait = ?"
    (row,) = connection.execute(query, [city, trait]).fetchall()
    return row


PERIOD = "study_start_date::text, study_end_date::text, snapshots, hosts, is_partial"


def test_the_default_period_is_365_days_to_the_last_snapshot_with_listings_in_scope(study):
    assert select_summary(study, "period", PERIOD) == ("2022-07-02", "2023-07-01", 5, 80, True)


def test_a_configured_period_includes_both_dates(configured_study):
    assert select_summary(configured_study, "period", PERIOD) == ("2023-03-01", DAY, 2, 80, True)
    assert select_summary(configured_study, "early", "gap, unavailable_reason, summary") == (
        None,
        "no_snapshots_in_period",
        "No estimate: the study period has no snapshot.",
    )


def test_a_gap_needs_thirty_hosts_on_each_side(study):
    for view, gap in [("host_trait_gaps", "adjusted_gap"), ("host_trait_summary", "gap")]:
        assert study.sql(f"""
            select round({gap}, 6), verdict, unavailable_reason from metrics.{view}
            where city in ('thirty', 'twenty-nine') and trait = 'superhost' order by city
        """).fetchall() == [
            (0.1, "associated with higher occupancy", None),
            (None, "withheld: too few comparable hosts", "too_few_hosts"),
        ]


@pytest.mark.parametrize(
    ("city", "robustness", "expected_text"),
    [
        (
            "robust",
            "robust",
            "Occupancy is higher for Superhosts than for other hosts: +10.0 points (+7.9 to +12.1),"
            " among 80 hosts. The gap is robust: it is clear in all 4 specifications (+10.0 to"
            " +10.0 points). It is not tested within hosts: too few snapshots.",
        ),
        (
            "reversed",
            "not robust",
            "(-26.0 to +10.0 points). Its sign reverses in: no scope rules.",
        ),
        ("weak", "same sign", "does not clearly differ between Superhosts and other hosts: +6.7"),
        ("constant", "same sign", "0.0 points (0.0 to 0.0), among 80 hosts."),
        ("summary", "not tested", "No estimate: the study period has only summary files"),
        ("no-outcome", "not tested", "No estimate: the files do not report availability_30."),
        ("no-identity", "not tested", "the files do not report host_identity_verified."),
    ],
)
def test_the_summary_states_the_figures(study, city, robustness, expected_text):
    actual_robustness, summary = select_summary(study, city, "robustness, summary")
    assert expected_text in summary
    assert actual_robustness == robustness


def test_a_rise_is_not_an_effect_unless_hosts_were_observed_before(study):
    assert select_summary(study, "unchanged", "within_hosts") == ("no clear effect",)
    (summary,) = select_summary(study, "risen", "summary")
    assert summary.endswith(
        "Within hosts, occupancy moves +10.0 points (+7.9 to +12.1) after the badge is gained, so "
        "the effect is not identified: too few switching hosts observed before the change."
    )


def test_verdicts_follow_the_configured_false_discovery_rate(study, configured_study):
    assert select_summary(study, "weak", "verdict") == ("no clear association",)
    assert select_summary(configured_study, "weak", "verdict") == (
        "associated with higher occupancy",
    )
    assert select_summary(configured_study, "constant", "verdict") == ("no clear association",)


def test_an_unreported_text_is_unknown_rather_than_empty(study):
    assert study.sql("""
        select distinct about_length, winning, unavailable_reason
        from metrics.host_occupancy where city = 'no-about'
    """).fetchall() == [("unknown", "unknown", "host_about_not_reported")]
    for view in ("host_trait_occupancy", "host_trait_gaps", "host_trait_pooled"):
        assert study.sql(f"""
            select distinct unavailable_reason from metrics.{view}
            where city = 'no-about' and trait in ('about_length', 'winning')
        """).fetchall() == [("host_about_not_reported",)]


def test_only_the_adjusted_gap_needs_the_size_of_homes(study):
    assert study.sql("""
        select round(raw_gap, 6), adjusted_gap, matched_hosts_with, unavailable_reason
        from metrics.host_trait_gaps where city = 'no-size' and trait = 'superhost'
    """).fetchall() == [(0.1, None, None, "accommodates_not_reported")]
    assert study.sql("""
        select specification from metrics.host_trait_pooled
        where city = 'no-size' and trait = 'superhost'
            and unavailable_reason = 'accommodates_not_reported'
    """).fetchall() == [("adjusted",)]


def test_a_rule_that_is_skipped_or_switched_off_says_so(study, configured_study):
    query = """
        select step, rule_status, unavailable_reason from metrics.scope_funnel
        where city = 'no-about' and is_skipped order by step
    """
    skipped = (5, "skipped", "price_not_reported")
    assert study.sql(query).fetchall() == [skipped]
    assert configured_study.sql(query).fetchall() == [(1, "switched_off", None), skipped]
    assert select_summary(configured_study, "no-about", "scope_description") == (
        "Entire home/apt listings, with an open night in the next 60, "
        "at any price (prices are not reported).",
    )


def test_a_trait_from_a_var_reaches_every_view(configured_study):
    for view in ("host_trait_occupancy", "host_trait_gaps", "host_trait_pooled"):
        assert configured_study.sql(f"""
            select distinct trait_label, value_label, sort_order from metrics.{view}
            where city = 'robust' and trait = 'long_text' and trait_value = 'long'
        """).fetchall() == [("Writer's text", "Long", 801)]
    (headline,) = select_summary(configured_study, "robust", "headline", trait="long_text")
    assert "higher for hosts who're verbose than for the rest: +10.0 points" in headline


def test_the_original_studys_period_on_mornington_peninsula(real_lake):
    with duckdb.connect(real_lake.database, read_only=True) as published:
        listings = published.sql("""
            select facts.city, snapshot_date, facts.host_id, listing_id, is_superhost,
                unavailable_nights_30d, exclusion_reason
            from gold.fct_occupancy as facts join gold.dim_host using (host_key)
            where facts.city = 'mornington-peninsula'
        """).df()
    connection = run_study(listings, ["host_trait_summary"], CONFIGURED_VARS)
    (summary,) = select_summary(connection, "mornington-peninsula", "summary")
    assert "+6.2 points (+3.2 to +9.3), among 912 hosts" in summary


def test_the_demos_planted_effects_are_found(demo_lake):
    gaps = dict(
        demo_lake.query("""
            select trait, avg(adjusted_gap) from metrics.host_trait_gaps
            where trait in ('superhost', 'profile_photo') group by trait
        """)
    )
    assert gaps["superhost"] == pytest.approx(SUPERHOST_EFFECT, abs=0.025)
    assert gaps["profile_photo"] == pytest.approx(PHOTO_EFFECT, abs=0.04)


def test_the_command_line_prints_each_citys_summary_briefly(demo_lake, capsys):
    print_host_study(demo_lake.database)
    output = capsys.readouterr().out
    summaries = demo_lake.query(
        "select summary from metrics.host_trait_summary where trait = 'superhost'"
    )
    assert output.count("(SYNTHETIC DATA)") == len(summaries) > 0
    for (summary,) in summaries:
        assert summary in " ".join(output.split())
    assert max(block.count("\n") for block in output.split("\n\n")) < 12
