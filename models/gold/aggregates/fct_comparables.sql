{{ config(materialized='incremental', meta={'is_batched': true}) }}

{%- set quartiles = {'p25': 0.25, 'median': 0.5, 'p75': 0.75} %}

with listings as (
    select
        snapshot_key,
        neighbourhood_key,
        city,
        snapshot_date,
        coalesce(neighbourhood, 'unknown') as neighbourhood,
        coalesce(room_type, 'unknown') as room_type,
        {{ assign_band('bedrooms', [0, 1, 2, 3]) }} as bedrooms,
        host_id,
        price,
        -- Listings with no recent review would make every low percentile zero.
        nullif(estimated_revenue_365d, 0) as estimated_revenue
    from {{ ref('fct_occupancy') }}
    where {{ in_changed_snapshots() }}
),

final as (
    select
        snapshot_key,
        neighbourhood_key,
        city,
        snapshot_date,
        neighbourhood,
        room_type,
        bedrooms,
        {% for measure, count_name in {'price': 'priced', 'estimated_revenue': 'revenue'}.items() %}
            {% set reporting_host_id = 'case when ' ~ measure ~ ' is not null then host_id end' %}
            count({{ measure }}) as {{ count_name }}_listings,
            {% for name, fraction in quartiles.items() %}
                case
                    when
                        {{ count_distinct(reporting_host_id) }}
                        >= {{ var('min_group_hosts') }}
                        then {{ percentile(measure, fraction) }}
                end as {{ name }}_{{ measure }},
            {% endfor %}
        {% endfor %}
        count(*) as listings
    from listings
    group by
        snapshot_key, neighbourhood_key, city, snapshot_date, neighbourhood, room_type, bedrooms
)

{{ select_changed_partitions('final') }}
