-- Every row of every listings file is in the fact or among the rejects, and nothing else is.
with counts as (
    select
        city,
        snapshot_date,
        row_count as rows_in_file,
        0 as rows_in_warehouse
    from {{ ref('stg_files') }}
    where kind = 'listings'
    {% for relation in [ref('fct_occupancy'), ref('rejected_listings')] %}
        union all
        select
            city,
            snapshot_date,
            0 as rows_in_file,
            1 as rows_in_warehouse
        from {{ relation }}
    {% endfor %}
)

select
    city,
    snapshot_date,
    sum(rows_in_file) as file_rows,
    sum(rows_in_warehouse) as warehouse_rows
from counts
where {{ in_audited_cities() }}
group by city, snapshot_date
having sum(rows_in_file) != sum(rows_in_warehouse)
