-- Shows the rejected rows of each snapshot that has too many.
with snapshots as (
    select
        city,
        snapshot_date,
        rejected_listings,
        listings + rejected_listings as listings_in_file
    from {{ ref('fct_city_snapshots') }}
    where {{ in_audited_cities() }}
)

select
    rejects.*,
    snapshots.rejected_listings,
    snapshots.listings_in_file
from {{ ref('rejected_listings') }} as rejects
inner join snapshots
    on rejects.city = snapshots.city and rejects.snapshot_date = snapshots.snapshot_date
where snapshots.rejected_listings > {{ var('max_rejected_share') }} * snapshots.listings_in_file
