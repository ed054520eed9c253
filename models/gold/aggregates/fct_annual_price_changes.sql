{{ config(materialized='incremental', meta={'reach': 'earlier'}) }}

with changed_snapshots as (
    select * from {{ ref('int_snapshot_profiles') }}
    where {{ in_changed_snapshots() }}
),

pairs as (
    select
        later.city,
        later.snapshot_date,
        earlier.snapshot_date as previous_snapshot_date
    from changed_snapshots as later
    inner join {{ ref('int_snapshot_profiles') }} as earlier
        on
            later.city = earlier.city
            and year(later.snapshot_date) = year(earlier.snapshot_date) + 1
            and quarter(later.snapshot_date) = quarter(earlier.snapshot_date)
),

changed_listings as (
    select * from {{ ref('fct_occupancy') }}
    where {{ in_changed_snapshots() }}
),

base_listings as (
    {{ select_previous_rows(ref('fct_occupancy'), 'pairs') }}
),

changes as (
    select
        later.city,
        later.snapshot_date,
        earlier.snapshot_date as base_snapshot_date,
        {{ compute_log_price_change('later', 'earlier') }} as log_price_change
    from changed_listings as later
    inner join base_listings as earlier
        on
            later.city = earlier.city
            and later.snapshot_date = earlier.next_snapshot_date
            and later.listing_id = earlier.listing_id
),

final as (
    select
        {{ get_snapshot_key('city', 'snapshot_date') }} as snapshot_key,
        city,
        snapshot_date,
        base_snapshot_date,
        count(log_price_change) as matched_listings,
        {{ exact_small_sum('log_price_change') }} as log_price_change_sum
    from changes
    group by city, snapshot_date, base_snapshot_date
)

{{ select_changed_partitions('final') }}
