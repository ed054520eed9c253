-- Shows the rejected rows of each calendar or reviews file that has too many.
with rejects as (
    select
        *,
        sum(source_rows) over (partition by city, snapshot_date, kind) as rejected_rows
    from {{ ref('rejected_rows') }}
    where {{ in_audited_cities() }}
)

select
    rejects.*,
    files.row_count as rows_in_file
from rejects
inner join {{ ref('stg_files') }} as files
    on
        rejects.city = files.city
        and rejects.snapshot_date = files.snapshot_date
        and rejects.kind = files.kind
where rejects.rejected_rows > {{ var('max_rejected_share') }} * files.row_count
