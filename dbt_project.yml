name: staylake
version: 0.2.0
profile: staylake
require-dbt-version: [">=1.12.0", "<1.13.0"]

test-paths: [tests/dbt]
clean-targets: [target]

# Rendering a comment for each statement costs 2% of a small build.
query-comment: null

flags:
  send_anonymous_usage_stats: false

vars:
  # Scope: false makes every listing pass that rule.
  apply_identity_rule: true
  apply_availability_rule: true
  apply_neighbourhood_rule: true
  apply_room_type_rule: true
  apply_price_rule: true
  # The price band runs from the median to this many interquartile ranges above it.
  price_band_iqrs: 1.5
  scope_room_type: Entire home/apt
  # {city: [neighbourhood, ...]}, which replaces the seed's rows for those cities.
  metropolitan_neighbourhoods: {}
  # The pooled study's period, both days included. By default, the 365 days that end on each
  # city's latest snapshot with listings in scope.
  study_start_date: null
  study_end_date: null
  # Verdicts control the expected share of false findings at this level.
  false_discovery_rate: 0.05
  # Host traits. Each list holds the upper ends of its bands; the last band is open.
  lengthy_about_factor: 1.5
  experience_bands: [0, 4, 7, 10]
  review_bands: [0, 10, 50, 100]
  winning_min_years: 5
  winning_min_reviews: 51
  # {name: definition}, added to the traits in macros/host_traits.sql.
  extra_host_traits: {}
  # The adjusted study compares hosts within these bands, and needs this many hosts on each side.
  guest_bands: [2, 4, 6]
  portfolio_bands: [1, 4, 9]
  min_hosts_a_side: 30
  # Inside Airbnb's model of booked nights: the share of stays reviewed, the shortest stay, the cap.
  review_rate: 0.5
  assumed_stay_nights: 3
  max_estimated_nights: 255
  # {city: nights}, which overrides assumed_stay_nights and the cities seed's stay_nights.
  city_stay_nights: {}
  # Warn if estimated nights differ from the file's own for more than this share of listings.
  max_estimate_mismatch_share: 0.05
  # Housing: estimated nights a year that count as full time, and the minimum stay that is long.
  full_time_nights: 90
  long_stay_nights: 28
  # stay_type is long_term from this minimum stay, as on Inside Airbnb's city pages.
  long_term_nights: 30
  # Rules added to the city_rules seed; docs/housing.md lists the fields.
  city_rules: []
  # Hosts listed for each snapshot in largest_operators.
  max_operator_rank: 20
  # A price over this many times its snapshot's median is excluded from revenue totals.
  price_outlier_factor: 25
  # Prices are stay quotes from this date, whether or not a file still has the quote columns.
  stay_quotes_from: "2026-03-01"
  # A quote for this many nights or more is a monthly rate, and its price is null.
  monthly_quote_nights: 28
  # Two quotes compare only if their lead times to check-in differ by at most this many days.
  max_quote_lead_difference_days: 14
  # A snapshot fails the audit if its median price in euros is outside these bounds.
  min_median_price_eur: 5
  max_median_price_eur: 2000
  # An exchange rate converts the snapshots of this many days after its date.
  max_rate_age_days: 10
  # [{currency: ARS, rate_date: 2026-06-30, units_per_eur: 1650}, ...]; these override the ECB's.
  extra_exchange_rates: []
  # [{city: my-town, currency: ARS, valid_from: 2020-01-01}, ...]; valid_from is optional.
  city_currencies: []
  # A snapshot that lacks more than this share of its city is flagged as partial.
  partial_snapshot_share: 0.25
  # After such a fall, snapshots stay flagged until the count recovers or this many days pass.
  max_partial_run_days: 200
  # A file is an extract if it lacks more than this share of the listings that its hosts declare.
  extract_missing_share: 0.02
  # A group with fewer hosts is too small to be meaningful or anonymous.
  min_group_hosts: 5
  # A column filled in at most this share of a snapshot's rows is not reported there.
  unreported_max_share: 0.05
  # A snapshot fails the audit with more than this share of rejected or unreadable rows.
  max_rejected_share: 0.01
  # Warn if rows, median price or a column's filled share change by more than this between snapshots.
  drift_share: 0.3
  # Calendars dated from this day on repeat one price for every night, or have none.
  daily_prices_end: "2023-12-01"
  # Guests have this long to write a review, so a month is incomplete until then.
  review_window_days: 14
  # A month is undercounted if the first whole-city reviews file that covers it is later than this.
  max_review_lag_months: 6
  # An amenity that can be rare is not reported at or under this share of listings.
  stray_amenity_share: 0.001
  # Months with fewer reviews than this are too noisy to show a season or an anomaly.
  min_monthly_reviews: 10
  # Forecast methods are compared, and intervals sized, on this many of the latest months.
  backtest_months: 36
  # A month is unusual beyond this many robust standard deviations from its expected reviews.
  anomaly_threshold: 3.5
  # On DuckDB, the models with exact percentiles aggregate this many listing rows at a time.
  batch_rows: 1000000

models:
  staylake:
    +materialized: table
    # These act only on partitioned models; see macros/materializations/partitioned_models.sql.
    +pre-hook: "{{ staylake.delete_stale_partitions() }}"
    +post-hook: "{{ staylake.insert_remaining_batches() }}"
    # For Spark; DuckDB ignores it.
    +file_format: delta
    staging:
      +schema: staging
    intermediate:
      +schema: intermediate
    audit:
      +schema: audit
    gold:
      +schema: gold
      # dbt requires this of an incremental model that has a contract.
      +on_schema_change: fail
      +access: public
      +contract: {enforced: true, alias_types: false}
      # On Spark each column comment is a Delta commit, so descriptions go on the published views.
      +persist_docs: &persist_docs
        relation: "{{ (target.type != 'spark') | as_bool }}"
        columns: "{{ (target.type != 'spark') | as_bool }}"
    metrics:
      +schema: metrics
      +materialized: view
      +access: public
      +contract: {enforced: true, alias_types: false}
      +persist_docs: *persist_docs

seeds:
  +schema: seeds

snapshots:
  +schema: snapshots
  +file_format: delta
