select
    city,
    snapshot_date,
    trait,
    trait_value,
    count(*) as hosts,
    avg(occupancy_rate_30d) as occupancy_rate_30d,
    stddev(occupancy_rate_30d) / sqrt(count(*)) as standard_error
from host_occupancy
unpivot (
    trait_value for trait in (
        superhost, profile_photo, about_length, experience, reviews, multi_listing, winning
    )
)
group by city, snapshot_date, trait, trait_value
