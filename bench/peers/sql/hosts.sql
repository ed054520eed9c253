with ranked as (
    select
        *,
        row_number() over (
            partition by city, snapshot_date, host_id order by last_scraped desc, listing_id
        ) as recency,
        count(*) over (partition by city, snapshot_date, host_id) as listing_count
    from listings
)

select
    city,
    snapshot_date,
    host_id,
    is_superhost,
    has_profile_photo,
    is_identity_verified,
    about_word_count,
    experience_years,
    listing_count
from ranked
where recency = 1
