-- A late calendar becomes the next one's previous calendar.
{{ config(materialized='incremental', meta={'reach': 'earlier'}) }}

with calendars as (
    select
        city,
        snapshot_date,
        lag(snapshot_date) over (partition by city order by snapshot_date) as previous_snapshot_date
    from {{ ref('dim_file') }}
    where kind = 'calendar'
),

changed_calendars as (
    select * from calendars
    where {{ in_changed_snapshots() }}
),

masks as (
    select * from {{ ref('fct_calendar') }}
    where {{ in_changed_snapshots() }}
),

previous_masks as (
    {{ select_previous_rows(ref('fct_calendar'), 'changed_calendars') }}
),

compared as (
    select
        masks.*,
        masks.nights_mask & previous_masks.nights_mask as compared_mask,
        masks.nights_mask & previous_masks.open_mask as was_open_mask,
        masks.open_mask & previous_masks.nights_mask as is_open_mask,
        masks.open_mask & previous_masks.open_mask as stayed_open_mask
    from masks
    left join previous_masks
        on
            masks.city = previous_masks.city
            and masks.snapshot_date = previous_masks.next_snapshot_date
            and masks.listing_id = previous_masks.listing_id
            and masks.stay_month = previous_masks.stay_month
),

months as (
    select
        city,
        snapshot_date,
        stay_month,
        count(*) as listings,
        cast(sum(nights) as bigint) as nights,
        cast(sum(available_nights) as bigint) as available_nights,
        cast(sum(bit_count(compared_mask)) as bigint) as nights_compared,
        cast(sum(bit_count(was_open_mask)) as bigint) as nights_open_before,
        cast(sum(bit_count(was_open_mask - stayed_open_mask)) as bigint) as nights_closed,
        cast(sum(bit_count(is_open_mask - stayed_open_mask)) as bigint) as nights_opened
    from compared
    group by city, snapshot_date, stay_month
),

final as (
    select
        months.*,
        changed_calendars.previous_snapshot_date,
        {{ get_snapshot_key('months.city', 'months.snapshot_date') }} as snapshot_key
    from months
    inner join changed_calendars
        on
            months.city = changed_calendars.city
            and months.snapshot_date = changed_calendars.snapshot_date
)

{{ select_changed_partitions('final') }}
