{{ config(materialized='view') }}

with measures as (
    select
        city,
        snapshot_date,
        column_name,
        'filled share' as measure,
        filled_share as figure
    from {{ ref('fct_column_coverage') }}
    union all
    select
        city,
        snapshot_date,
        'id' as column_name,
        'rows' as measure,
        cast(listings as double) as figure
    from {{ ref('fct_city_snapshots') }}
    union all
    select
        city,
        snapshot_date,
        'price' as column_name,
        'median' as measure,
        median_price as figure
    from {{ ref('fct_city_snapshots') }}
),

compared as (
    select
        *,
        lag(figure) over (partition by city, column_name, measure order by snapshot_date)
            as previous_figure
    from measures
)

select * from compared
where
    case
        when measure = 'filled share' then abs(figure - previous_figure)
        else abs({{ ratio('figure', 'previous_figure') }} - 1)
    end > {{ var('drift_share') }}
