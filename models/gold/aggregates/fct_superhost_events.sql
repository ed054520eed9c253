{{ config(materialized='incremental', meta={'reach': 'city'}) }}

{%- set max_days_apart, max_days_later = 135, 400 %}

with snapshots as (
    select * from {{ ref('dim_snapshot') }}
    where {{ in_changed_cities() }} and listings_file is not null
),

listings as (
    select
        city,
        snapshot_date,
        listing_id,
        host_id,
        unavailable_nights_30d
    from {{ ref('fct_occupancy') }}
    where
        {{ in_changed_cities() }} and passes_non_price_rules and unavailable_nights_30d is not null
),

statuses as (
    select
        city,
        snapshot_date,
        host_id,
        cast(is_superhost as int) as superhost_status
    from {{ ref('int_hosts') }}
    where {{ in_changed_cities() }} and is_superhost is not null
),

-- A and B are consecutive snapshots, between which a host's status can change.
snapshot_pairs as (
    select
        city,
        previous_snapshot_date as date_a,
        snapshot_date as date_b
    from snapshots
    where {{ days_between('previous_snapshot_date', 'snapshot_date') }} <= {{ max_days_apart }}
),

event_windows as (
    select * from (
        values
            (1, 'before', '1 to {{ max_days_apart }} days before'),
            (2, 'after', '0 to {{ max_days_apart }} days after'),
            (3, 'later', '{{ max_days_apart + 1 }} to {{ max_days_later }} days after')
    ) as event_windows (window_order, event_window, window_label)  -- noqa: AL05
),

-- O is a snapshot in which the outcome is observed.
outcome_dates as (
    select
        snapshot_pairs.city,
        snapshot_pairs.date_a,
        snapshots.snapshot_date as date_o,
        case
            when snapshots.snapshot_date < snapshot_pairs.date_a then 1
            when snapshots.snapshot_date <= {{ add_days('snapshot_pairs.date_b', max_days_apart) }}
                then 2
            else 3
        end as window_order
    from snapshot_pairs
    inner join snapshots
        on
            snapshot_pairs.city = snapshots.city
            and snapshot_pairs.date_a != snapshots.snapshot_date
            and snapshots.snapshot_date
            between {{ add_days('snapshot_pairs.date_a', -max_days_apart) }}
            and {{ add_days('snapshot_pairs.date_b', max_days_later) }}
),

listing_statuses as (
    select
        listings.*,
        statuses.superhost_status
    from listings
    inner join statuses
        on
            listings.city = statuses.city
            and listings.snapshot_date = statuses.snapshot_date
            and listings.host_id = statuses.host_id
),

transitions as (
    select
        at_a.*,
        at_b.superhost_status - at_a.superhost_status as status_change
    from snapshot_pairs
    inner join listing_statuses as at_a
        on snapshot_pairs.city = at_a.city and snapshot_pairs.date_a = at_a.snapshot_date
    inner join listing_statuses as at_b
        on
            at_a.city = at_b.city
            and snapshot_pairs.date_b = at_b.snapshot_date
            and at_a.listing_id = at_b.listing_id
            and at_a.host_id = at_b.host_id
),

occupancy_changes as (
    select
        transitions.city,
        outcome_dates.window_order,
        outcome_dates.date_a,
        outcome_dates.date_o,
        transitions.superhost_status,
        transitions.host_id,
        transitions.status_change,
        (at_o.unavailable_nights_30d - transitions.unavailable_nights_30d)
        / case when outcome_dates.window_order = 1 then -30e0 else 30e0 end as y,
        1 as weight
    from transitions
    inner join outcome_dates
        on
            transitions.city = outcome_dates.city
            and transitions.snapshot_date = outcome_dates.date_a
    inner join listings as at_o
        on
            transitions.city = at_o.city
            and outcome_dates.date_o = at_o.snapshot_date
            and transitions.listing_id = at_o.listing_id
),

event_gaps as (
    {{ estimate_slopes(
        'occupancy_changes',
        [{'id': 1, 'column': 'status_change', 'x': 'status_change'}],
        ['city', 'window_order'],
        ['date_a', 'date_o', 'superhost_status']
    ) }}
),

cities as (
    select
        city,
        {{ aggregate_snapshots() }}
    from snapshots
    group by city
),

comparisons as (
    select
        cities.city,
        cities.is_partial,
        event_windows.*,
        case
            when cities.listings_file = 'summary' then 'summary_only'
            else {{ build_unavailable_reason(
                ['host_is_superhost', 'availability_30'] + get_scope_inputs(), snapshots='cities'
            ) }}
        end as input_reason
    from cities
    cross join event_windows
),

gaps as (
    select
        comparisons.*,
        event_gaps.hosts_with as switching_hosts,
        event_gaps.hosts,
        event_gaps.observations,
        {{ select_unless_withheld('event_gaps', counts=['hosts_with']) }}
    from comparisons
    left join event_gaps
        on
            comparisons.city = event_gaps.city
            and comparisons.window_order = event_gaps.window_order
),

estimates as (
    select
        *,
        case
            when hosts is null then coalesce(input_reason, 'too_few_snapshots')
            when gap is null then 'too_few_hosts'
        end as unavailable_reason
    from gaps
),

tested as (
    {{ add_event_verdict('estimates', ['city']) }}
),

final as (
    select
        city,
        event_window,
        window_order,
        window_label,
        switching_hosts,
        hosts,
        observations,
        gap,
        standard_error,
        ci_low,
        ci_high,
        p_value,
        q_value,
        verdict,
        note,
        is_partial,
        unavailable_reason
    from tested
)

{{ select_changed_partitions('final') }}
