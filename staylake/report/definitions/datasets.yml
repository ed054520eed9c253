# The rows that panels show: see Dataset in ../schema.py. A query selects, joins and filters
# published figures; it does not compute one. Each dataset is also a temporary view, which the
# datasets below it can read.

# --- Snapshots

warnings:
  sql:
    - select city, snapshot_date, warning from metrics.snapshot_warnings
    - >-
      select city, snapshot_date, case measure
        when 'filled share' then format('{} is filled in {:.0f}% of rows, against {:.0f}% in the previous snapshot.',
          column_name, 100 * figure, 100 * previous_figure)
        else format('The {} is {:,.0f}, against {:,.0f} in the previous snapshot.',
          if(measure = 'rows', 'number of listings', 'median price'), figure, previous_figure)
      end as warning from audit.snapshot_drift
  order: snapshot_date desc, city, warning

snapshots:
  sql: >-
    select city, snapshot_date, city_name, currency, price_basis, review_basis, listings_file,
      snapshots.is_partial, partial_reason, is_shown, unreported_columns, if(is_shown, warnings, null) as warnings
    from (select *, hosts >= getvariable('min_group_hosts') as is_shown from metrics.city_snapshots) as snapshots
    left join (select city, snapshot_date, review_basis from metrics.market_trends) using (city, snapshot_date)
    left join (
      select city, snapshot_date, list(column_name order by column_name) as unreported_columns
      from metrics.column_coverage where not is_reported group by all
    ) using (city, snapshot_date)
    left join (select city, snapshot_date, list(warning order by warning) as warnings from warnings group by all)
      using (city, snapshot_date)
  order: city, snapshot_date
  is_metadata: true

city_snapshots:
  sql: select *, if(price_basis = 'stay_quote', 'quote', 'asked') as price_kind from metrics.city_snapshots
  order: snapshot_date

# --- The host study

trait_summary: {sql: from metrics.host_trait_summary, order: trait_order}

pooled_gaps:
  sql: >-
    select *, trait || ':' || trait_value as host_group from metrics.host_trait_pooled
    join (select trait, trait_value, trait_order from metrics.host_traits) using (trait, trait_value)
  order: trait_order, sort_order, specification_order

study_gaps: {sql: from pooled_gaps where specification = 'study_scope', order: "trait_order, sort_order"}

event_study:
  sql: >-
    from metrics.superhost_event_study join (
      select city, min(snapshot_date) as first_date, max(snapshot_date) as last_date
      from metrics.city_snapshots group by city
    ) using (city)
  order: window_order

trait_groups:
  sql:
    - >-
      from metrics.host_trait_occupancy
      join (select trait, trait_value, trait_order, trait_description from metrics.host_traits) using (trait, trait_value)
    - >-
      select *, trait as trait_label, trait || ': ' || trait_value as value_label, null as trait_description, trait as trait_order
      from metrics.host_trait_occupancy
  order: trait_order, snapshot_date, sort_order
  withhold: hosts < getvariable('min_group_hosts')
  fields:
    occupancy_rate_30d: {label: Occupancy, unit: "", sample: "", inputs: null, domain: [0, 1], low: ci_low, high: ci_high}

trait_gaps:
  sql: >-
    select gaps.*, groups.value_label, groups.trait_order
    from metrics.host_trait_gaps as gaps join trait_groups as groups using (city, snapshot_date, trait, trait_value)
  order: snapshot_date, trait_order, sort_order
  withhold: least(hosts_with, hosts_without) < getvariable('min_group_hosts')

scope_funnel:
  sql: >-
    select * replace (rule || if(is_skipped, ' (not applied)', '') as rule) from metrics.scope_funnel
    join (
      select city, snapshot_date, listings, in_scope_listings, in_scope_hosts, price_band_low, price_band_high, scope_note
      from metrics.city_snapshots
    ) using (city, snapshot_date)
  order: snapshot_date, step

superhost_gaps:
  sql: from study_gaps join (select distinct city, city_name from snapshots) using (city) where trait = 'superhost'
  order: city

traits_across_cities:
  sql: >-
    from metrics.host_trait_across_cities
    join (select trait, trait_value, trait_order from metrics.host_traits) using (trait, trait_value)
    cross join (select min(study_start_date) as first_date, max(study_end_date) as last_date from study_gaps where gap is not null)
  order: trait_order, sort_order

event_study_across_cities:
  sql: >-
    from metrics.superhost_event_study_across_cities
    cross join (select min(first_date) as first_date, max(last_date) as last_date from event_study where gap is not null)
  order: window_order

# --- The market

neighbourhoods:
  sql:
    - from metrics.market_slices where neighbourhood != 'unknown'
    - select *, 'all' as room_type, 'all' as stay_type from metrics.neighbourhood_market where neighbourhood != 'unknown'
  order: snapshot_date, neighbourhood, room_type, stay_type
  withhold: is_small_group

boundaries:
  sql: >-
    from metrics.neighbourhood_boundaries where geometry is not null
    qualify boundary_date = max(boundary_date) over (partition by city)
  order: neighbourhood

cities:
  sql:
    - from metrics.market_slices where neighbourhood is null
    - select *, 'all' as room_type, 'all' as stay_type, false as is_small_group from metrics.market_trends
  # The cities with the longest histories come first, and so are compared by default.
  order: count(*) over (partition by city) desc, city, snapshot_date, room_type, stay_type
  withhold: is_small_group

market_trends: {sql: from metrics.market_trends, order: snapshot_date}

price_index: {sql: from metrics.price_index, order: snapshot_date}

city_quarters:
  sql: from metrics.city_quarters
  order: max(listings) over (partition by city) desc, city, quarter_start

supply_flows: {sql: from metrics.supply_flows where is_comparable, order: snapshot_date}

cohorts:
  sql: >-
    from metrics.cohort_survival
    where cohort_listings >= getvariable('min_group_hosts') and not is_opening_stock and days_since_entry > 0
  order: snapshot_date, cohort_date

property_types:
  sql: from metrics.segment_market where segment_type = 'property_type' and segment != 'unknown' and not is_small_group
  order: snapshot_date, listings desc, segment
  fields: {listings: {inputs: [property_type]}, segment: {format: code}}

room_types:
  sql: from metrics.segment_market where segment_type = 'room_type' and segment != 'unknown' and not is_small_group
  order: snapshot_date, listings desc, segment
  fields: {listings: {inputs: [room_type]}}

amenities: {sql: from metrics.amenity_shares, order: "snapshot_date, amenity_share desc, amenity"}

comparables:
  sql: from metrics.comparables where median_price is not null
  order: neighbourhood, snapshot_date, room_type, bedrooms
  fields: {median_price: {low: p25_price, high: p75_price}}

# --- Housing

housing:
  sql: from metrics.housing_indicators where segment_type = 'city'
  order: snapshot_date
  withhold: is_small_group

overview:
  sql: select *, if(stay_type = 'all', 'All stays', 'Short stays') as stays from metrics.city_overview
  order: snapshot_date, stay_type desc

rules: {sql: from metrics.rule_exceedances, order: "snapshot_date, rule_type"}

operators: {sql: from metrics.largest_operators, order: "snapshot_date, operator_rank"}

concentration:
  sql: from metrics.host_concentration
  order: snapshot_date, fewest_listings
  withhold: is_small_group

# --- Calendars and reviews

calendar_months:
  sql: >-
    select *, if(is_past_booking_window, 'Many calendars not yet open', 'Within booking windows') as booking_window
    from metrics.calendar_months where listings >= getvariable('min_group_hosts')
  order: snapshot_date, stay_month

calendar_prices:
  sql: from metrics.calendar_prices
  order: snapshot_date, stay_date
  fields: {median_price: {inputs: null, breaks: []}}

booking_pace: {sql: from metrics.booking_pace, order: snapshot_date}

seasonality: {sql: from metrics.review_seasonality, order: month_of_year}

review_months:
  sql: >-
    select *, review_month as month,
      if(is_anomaly and abs(anomaly_score) = max(abs(anomaly_score)) over (partition by city), review_month, null)
        as most_unusual_month
    from metrics.review_anomalies where coalesce(unavailable_reason, '') not like '%incomplete_month%'
    union all by name
    select *, forecast_month as month, unavailable_reason as forecast_reason, replace(forecast_method, '_', ' ') as method
    from metrics.review_forecast
    left join (select city, error_rate from metrics.forecast_backtest where is_shipped) using (city)
  order: month

engagement:
  sql: >-
    from metrics.neighbourhood_engagement where neighbourhood != 'unknown' and (city, snapshot_date, neighbourhood) in (
      select (city, snapshot_date, neighbourhood) from metrics.neighbourhood_market where not is_small_group
    )
  order: snapshot_date, neighbourhood

rating_gaps:
  sql: select * replace (replace(sub_score, 'checkin', 'check-in') as sub_score) from metrics.rating_gaps
  order: snapshot_date, lag_rank, sub_score
  fields: {gap: {label: Stars against the mean, unit: "", format: difference, sample: scored_listings, low: "", high: ""}}

# Of the last two years, the one with more reviews: the last may be only a few weeks long.
complaints:
  sql: >-
    from (from metrics.review_complaints qualify dense_rank() over (partition by city order by review_year desc) <= 2)
    where coalesce(complaint_rate is null or english_reviews >= 30, true)
    qualify rank() over (partition by city order by english_reviews desc, review_year desc) = 1
  order: topic

# --- Data health

directory:
  sql: >-
    select city, city_name, page_url, snapshot_date, count(*) over (partition by city) as snapshots,
      country,
      columns('^(listings|(priced|open|rated)_listings|median_(price|price_eur|rating)|occupancy_rate_30d|hosts)$')
    from metrics.city_snapshots join release_pages using (city)
    qualify snapshot_date = max(snapshot_date) over (partition by city)
  order: city_name
  withhold: hosts < getvariable('min_group_hosts')
  is_metadata: true
  fields: {page_url: {is_key: true}, snapshots: {is_key: true}, snapshot_date: {label: Latest snapshot}}

snapshot_files:
  sql: >-
    select city, snapshot_date, listings, rejected_listings as rejected_rows,
      coalesce(listings_version, 'none') as listings_file, calendar_file, reviews_version as reviews_file, boundaries_file,
      nullif(concat_ws(' ', if(hosts < getvariable('min_group_hosts'), 'There are too few hosts to show.', null),
        partial_reason, price_note), '') as notes
    from (
      pivot (select city, snapshot_date, kind, if(is_summary, 'summary', 'full') as version from release_files)
      on kind in ('listings' as listings_version, 'calendar' as calendar_file, 'reviews' as reviews_version,
        'boundaries' as boundaries_file)
      using min(version)
    ) left join metrics.city_snapshots using (city, snapshot_date)
  order: snapshot_date desc
  is_metadata: true

snapshot_findings:
  sql: >-
    from warnings union all
    select city, snapshot_date, 'Partial snapshot. ' || partial_reason from metrics.city_snapshots where is_partial
  order: snapshot_date desc, city, warning

column_coverage: {sql: from metrics.column_coverage, order: "snapshot_date, column_name", is_metadata: true}

files: {sql: from release_files, order: "snapshot_date desc, file_name", is_metadata: true}

held_back: {sql: from release_held_back, order: "city, snapshot_date", is_metadata: true}

failures: {sql: from release_failures, order: failure, is_metadata: true}

tests:
  sql: >-
    select *, count_if(result = 'pass') over () as passed_count, count_if(result = 'warn') over () as warning_count,
      case
        when result != 'warn' then null
        when test = 'snapshot_resembles_the_previous_one' then 'Some snapshots differ from the one before: see "What changed".'
        else 'Not met: ' || test || coalesce(', in ' || location, '') || '.'
      end as warning_note
    from release_tests
  order: result = 'pass', step, test
  is_metadata: true

city_files:
  sql: >-
    select city, coalesce(city_name, city) as city_name, page_url || '#sources' as page_url,
      first_snapshot, last_snapshot, coalesce(snapshots, 0) as snapshots, with_prices, partial, with_rejected_rows,
      with_calendar, with_reviews,
      if(city_name is null, 'No page, as no listings file is available: ' || city || '.', null) as note
    from (
      select city, count_if(kind = 'calendar') as with_calendar,
        count_if(kind = 'reviews') as with_reviews
      from release_files group by city
    ) left join (
      select city, any_value(city_name) as city_name, min(snapshot_date) as first_snapshot,
        max(snapshot_date) as last_snapshot, count(*) as snapshots, count(median_price) as with_prices,
        count_if(is_partial) as partial, count_if(rejected_listings > 0) as with_rejected_rows
      from metrics.city_snapshots group by city
    ) using (city) left join release_pages using (city)
  order: city_name
  is_metadata: true

release: {sql: from release_facts, order: sort_order, is_metadata: true}
