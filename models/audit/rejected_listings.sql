{{ config(materialized='view') }}

select
    city,
    snapshot_date,
    listing_id,
    host_id,
    reject_reason
from {{ ref('stg_listings') }}
where reject_reason is not null
