{{ config(materialized='view') }}

with months as (
    select
        city,
        review_month,
        {{ get_month_number('review_month') }} as month_number,
        cast(month(review_month) as int) as month_of_year,
        reviews,
        is_undercounted
    from {{ ref('int_review_months') }}
    where is_complete
),

seasons as (
    select * from {{ ref('int_review_seasons') }}
),

-- Each origin with the 12 months that end with it. A forecast reads no later month.
past_years as (
    select
        origins.city,
        origins.review_month as origin_month,
        past.month_number + 12 as forecast_number,
        past.month_number + 12 - origins.month_number as months_ahead,
        past.reviews,
        past.is_undercounted,
        seasons.seasonal_index,
        count(*) over (partition by origins.city, origins.review_month) as month_count
    from months as origins
    inner join months as past
        on origins.city = past.city and origins.month_number - past.month_number between 0 and 11
    left join seasons
        on
            origins.city = seasons.city
            and origins.review_month = seasons.as_of_month
            and past.month_of_year = seasons.month_of_year
),

-- The latest three months have lost the fewest reviews to delisting. No growth is carried
-- forward, because delisting makes even a flat market seem to grow.
levels as (
    select
        city,
        origin_month,
        {{ ratio('sum(reviews)', exact_sum('seasonal_index')) }} as recent_level,
        max(is_undercounted) as is_undercounted
    from past_years
    where months_ahead > 9
    group by city, origin_month
),

forecasts as (
    select
        city,
        origin_month,
        forecast_number,
        months_ahead,
        'same_month_last_year' as forecast_method,
        cast(reviews as double) as forecast_reviews,
        is_undercounted
    from past_years
    where month_count = 12
    union all
    select
        past_years.city,
        past_years.origin_month,
        past_years.forecast_number,
        past_years.months_ahead,
        'seasonal_level' as forecast_method,
        {{ round_decimal('levels.recent_level * past_years.seasonal_index', 2) }}
            as forecast_reviews,
        levels.is_undercounted
    from past_years
    inner join levels
        on past_years.city = levels.city and past_years.origin_month = levels.origin_month
    where levels.recent_level is not null
)

select
    forecasts.city,
    forecasts.forecast_method,
    forecasts.origin_month,
    {{ get_month_from_number('forecasts.forecast_number') }} as forecast_month,
    forecasts.months_ahead,
    forecasts.forecast_reviews,
    months.reviews as actual_reviews,
    forecasts.is_undercounted or coalesce(months.is_undercounted, false) as is_undercounted
from forecasts
left join months
    on forecasts.city = months.city and forecasts.forecast_number = months.month_number
