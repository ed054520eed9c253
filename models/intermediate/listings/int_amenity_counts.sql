{{ config(materialized='incremental') }}

{#- Inlined twice: a shared CTE would be held in memory, at about 40 rows per listing. #}
{%- set listed_items %}
    select
        city,
        snapshot_date,
        listing_id_text,
        {{ explode_text('amenity_list', ',') }} as item
    from {{ ref('stg_amenities') }}
    where {{ in_changed_snapshots() }}
{%- endset %}

with numbered_phrases as (
    select
        *,
        dense_rank() over (order by amenity) as amenity_index
    from {{ ref('amenity_phrases') }}
),

-- Each amenity is one bit of a listing's masks, so several matching items count once.
phrases as (
    select
        *,
        floor(amenity_index / 32) as mask_index,
        cast(power(2, amenity_index % 32) as bigint) as amenity_bit
    from numbered_phrases
),

amenities as (
    select
        amenity,
        mask_index,
        amenity_bit,
        coalesce(max(can_be_rare), true) as can_be_rare
    from phrases
    group by amenity, mask_index, amenity_bit
),

-- Only the distinct items are searched. The trim handles both braces (until 2020) and JSON.
item_amenities as (
    select distinct
        items.item,
        phrases.mask_index,
        phrases.amenity_bit
    from (select distinct listed.item from ({{ listed_items }}) as listed) as items
    inner join phrases
        on contains(concat('|', lower(trim(both ' "[]{}' from items.item)), '|'), phrases.phrase)
),

-- A filter on `listed` would lower its estimate, and DuckDB would hash that side of the join.
listing_masks as (
    select
        listed.city,
        listed.snapshot_date,
        listed.listing_id_text,
        item_amenities.mask_index,
        bit_or(item_amenities.amenity_bit) as amenity_mask
    from ({{ listed_items }}) as listed
    inner join item_amenities on listed.item = item_amenities.item
    group by listed.city, listed.snapshot_date, listed.listing_id_text, item_amenities.mask_index
),

mask_counts as (
    select
        city,
        snapshot_date,
        mask_index,
        amenity_mask,
        count(listing_id_text) as listings
    from listing_masks
    group by city, snapshot_date, mask_index, amenity_mask
),

matches as (
    select
        mask_counts.city,
        mask_counts.snapshot_date,
        amenities.amenity,
        {{ sum_integers('mask_counts.listings') }} as listings_with_amenity
    from mask_counts
    inner join amenities on mask_counts.mask_index = amenities.mask_index
    where (mask_counts.amenity_mask & amenities.amenity_bit) > 0
    group by mask_counts.city, mask_counts.snapshot_date, amenities.amenity
),

snapshots as (
    select
        city,
        snapshot_date,
        count(*) as listings,
        count(amenity_list) as listings_reporting
    from {{ ref('stg_amenities') }}
    where {{ in_changed_snapshots() }}
    group by city, snapshot_date
),

final as (
    select
        snapshots.city,
        snapshots.snapshot_date,
        amenities.amenity,
        amenities.can_be_rare,
        snapshots.listings,
        snapshots.listings_reporting,
        coalesce(matches.listings_with_amenity, 0) as listings_with_amenity
    from snapshots
    cross join amenities
    left join matches
        on
            snapshots.city = matches.city
            and snapshots.snapshot_date = matches.snapshot_date
            and amenities.amenity = matches.amenity
)

{{ select_changed_partitions('final') }}
