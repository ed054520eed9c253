-- The linter's DuckDB grammar lacks grouping sets.
-- sqlfluff:dialect:postgres
{{ config(materialized='incremental', meta={'reach': 'earlier', 'is_batched': true}) }}

{%- set measures = get_market_measures() | list %}
{%- set groupings = [
    ['neighbourhood'], ['room_type'], ['property_type'], ['portfolio'], ['stay_type'],
    ['neighbourhood', 'room_type'], ['neighbourhood', 'stay_type'], ['room_type', 'stay_type'],
    ['neighbourhood', 'room_type', 'stay_type'],
] %}

with snapshots as (
    select
        city,
        snapshot_date,
        listings_file,
        unreported_columns,
        lag(snapshot_date) over (partition by city order by snapshot_date) as previous_snapshot_date
    from {{ ref('int_snapshot_profiles') }}
),

changed_snapshots as (
    select * from snapshots
    where {{ in_changed_snapshots() }}
),

changed_listings as (
    select * from {{ ref('fct_occupancy') }}
    where {{ in_changed_snapshots() }}
),

previous_prices as (
    {{ select_previous_rows(ref('fct_occupancy'), 'changed_snapshots') }}
    where previous_rows.price is not null
),

-- No segment is null here, so a null after grouping means that the row covers every value.
listings as (
    select
        listings.*,
        coalesce(listings.neighbourhood, 'unknown') as neighbourhood_segment,
        coalesce(listings.room_type, 'unknown') as room_type_segment,
        coalesce(listings.stay_type, 'unknown') as stay_type_segment,
        coalesce(listings.property_group, 'unknown') as property_type_segment,
        {{ assign_band('listings.host_listing_count', var('portfolio_bands'), 1) }}
            as portfolio_segment,
        {{ compute_log_price_change('listings', 'previous_prices') }} as log_price_change
    from changed_listings as listings
    left join previous_prices
        on
            listings.city = previous_prices.city
            and listings.snapshot_date = previous_prices.next_snapshot_date
            and listings.listing_id = previous_prices.listing_id
),

totals as (
    select
        city,
        snapshot_date,
        neighbourhood_segment,
        room_type_segment,
        stay_type_segment,
        property_type_segment,
        portfolio_segment,
        count(log_price_change) as matched_listings,
        {{ exact_small_sum('log_price_change') }} as log_price_change_sum,
        {{ aggregate_market_measures(measures) }}
    from listings
    group by grouping sets (
        {% for segments in groupings %}
            (
                city, snapshot_date,
                {{ segments | join('_segment, ') }}_segment
            ),
        {% endfor %}
        (city, snapshot_date)
    )
),

final as (
    select
        totals.city,
        totals.snapshot_date,
        case
            when totals.stay_type_segment is not null then 'slice'
            when totals.neighbourhood_segment is not null and totals.room_type_segment is not null
                then 'slice'
            {% for name in ['neighbourhood', 'room_type', 'property_type', 'portfolio'] %}
                when totals.{{ name }}_segment is not null then '{{ name }}'
            {% endfor %}
            else 'city'
        end as segment_type,
        coalesce(
            totals.neighbourhood_segment, totals.room_type_segment,
            totals.property_type_segment, totals.portfolio_segment, 'all'
        ) as segment,
        totals.neighbourhood_segment as neighbourhood,
        coalesce(totals.room_type_segment, 'all') as room_type,
        coalesce(totals.stay_type_segment, 'all') as stay_type,
        totals.hosts < {{ var('min_group_hosts') }} as is_small_group,
        {{ select_market_measures(measures) }},
        totals.matched_listings,
        totals.log_price_change_sum,
        case
            when not {{ are_reported(['estimated_nights']) }} then null
            when {{ are_reported(['number_of_reviews_ltm']) }} then 'last_12_months'
            else 'lifetime_rate'
        end as review_basis,
        {{ ratio('totals.estimated_nights_365d', 'totals.estimated_listings') }}
            as estimated_nights_per_listing,
        {{ ratio('totals.estimated_revenue_365d', 'totals.revenue_listings') }}
            as estimated_revenue_per_listing
    from totals
    inner join snapshots
        on totals.city = snapshots.city and totals.snapshot_date = snapshots.snapshot_date
)

{{ select_changed_partitions('final') }}
