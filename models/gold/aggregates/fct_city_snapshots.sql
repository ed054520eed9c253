{{ config(materialized='incremental') }}

{%- set measures = [
    'hosts', 'open_listings', 'active_listings', 'priced_listings', 'set_aside_prices',
    'monthly_quote_prices', 'median_price', 'rated_listings', 'median_rating',
    'unavailable_nights_30d', 'nights_30d', 'in_scope_unavailable_nights_30d',
    'in_scope_nights_30d', 'all_unavailable_nights_30d', 'all_nights_30d',
] %}

with totals as (
    select
        city,
        snapshot_date,
        {{ aggregate_market_measures(measures) }},
        {{ count_where('is_in_scope') }} as in_scope_listings,
        {{ count_distinct('case when is_in_scope then host_id end') }} as in_scope_hosts,
        max(price_band_low) as price_band_low,
        max(price_band_high) as price_band_high,
        avg(case
            when abs(estimated_nights_365d - source_estimated_nights_365d) > 1 then 1e0
            when abs(estimated_nights_365d - source_estimated_nights_365d) <= 1 then 0e0
        end) as estimate_mismatch_share
    from {{ ref('fct_occupancy') }}
    where {{ in_changed_snapshots() }}
    group by city, snapshot_date
),

final as (
    select
        {{ get_snapshot_key('snapshots.city', 'snapshots.snapshot_date') }} as snapshot_key,
        snapshots.city,
        snapshots.snapshot_date,
        snapshots.listings,
        snapshots.rejected_listings,
        {{ select_market_measures(measures) }},
        totals.in_scope_listings,
        totals.in_scope_hosts,
        totals.price_band_low,
        totals.price_band_high,
        {{ var('apply_price_rule') }}
        and snapshots.listings_file = 'detailed' and totals.priced_listings > 0
            as is_price_rule_applied,
        totals.estimate_mismatch_share,
        case
            when snapshots.listings_file = 'summary'
                then 'A summary file has no host details or 30-day availability.'
            {% for column in get_scope_inputs() + ['availability_30'] %}
                when not {{ are_reported([column]) }}
                    then 'The file does not report {{ column }}, which the host study needs.'
            {% endfor %}
            when totals.in_scope_listings = 0 then 'No listing passes the scope rules.'
            when {{ var('apply_price_rule') }} and totals.priced_listings = 0
                then 'The file has no prices, so the price rule was skipped.'
        end as scope_note
    from {{ ref('int_snapshot_profiles') }} as snapshots
    -- A snapshot whose every row was rejected has no totals.
    left join totals
        on snapshots.city = totals.city and snapshots.snapshot_date = totals.snapshot_date
)

{{ select_changed_partitions('final') }}
