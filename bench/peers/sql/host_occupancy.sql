with portfolios as (
    select
        city,
        snapshot_date,
        host_id,
        avg(occupancy_rate_30d) as occupancy_rate_30d,
        sum(review_count) as review_count
    from fct_occupancy
    where is_in_scope
    group by city, snapshot_date, host_id
),

described as (
    select
        *,
        percentile(about_word_count, array(0.5, 0.75))
            over (partition by city, snapshot_date) as quartiles
    from portfolios
    inner join hosts using (city, snapshot_date, host_id)
)

select
    city,
    snapshot_date,
    host_id,
    occupancy_rate_30d,
    case is_superhost when true then 'yes' when false then 'no' else 'unknown' end as superhost,
    case has_profile_photo when true then 'yes' when false then 'no' else 'unknown' end
        as profile_photo,
    case
        when about_word_count is null then 'none'
        when about_word_count <= quartiles[0] then 'short'
        when about_word_count <= quartiles[1] then 'concise'
        when about_word_count <= 1.5 * quartiles[1] then 'detailed'
        else 'lengthy'
    end as about_length,
    case
        when experience_years is null then 'unknown'
        when experience_years = 0 then '0'
        when experience_years <= 4 then '1-4'
        when experience_years <= 7 then '5-7'
        when experience_years <= 10 then '8-10'
        else '11+'
    end as experience,
    case
        when review_count = 0 then '0'
        when review_count <= 10 then '1-10'
        when review_count <= 50 then '11-50'
        when review_count <= 100 then '51-100'
        else '101+'
    end as reviews,
    if(listing_count > 1, 'yes', 'no') as multi_listing,
    if(
        is_superhost and has_profile_photo and about_word_count > quartiles[1]
        and experience_years >= 5 and review_count > 50,
        'yes',
        'no'
    ) as winning
from described
