{{ config(materialized='view') }}

-- Each file repeats past reviews but omits delisted homes: no file is complete, and a sum over
-- files would count reviews twice.
select
    city,
    listing_id,
    review_date,
    max(source_rows) as reviews
from {{ ref('int_review_counts') }}
where reject_reason is null
group by city, listing_id, review_date
