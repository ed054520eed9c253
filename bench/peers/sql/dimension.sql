with snapshots as (
    select
        city,
        snapshot_date,
        lead(snapshot_date, 1, date '9999-12-31')
            over (partition by city order by snapshot_date) as next_date,
        {is_reported}
    from {entity}s
    group by city, snapshot_date
),

reported as (
    select city, {entity}_id, snapshot_date, next_date, {boxed}
    from {entity}s
    inner join snapshots using (city, snapshot_date)
),

carried as (
    select city, {entity}_id, snapshot_date, next_date, {carried}
    from reported
    window
        so_far as (partition by city, {entity}_id order by snapshot_date),
        ever as (
            partition by city, {entity}_id order by snapshot_date
            rows between unbounded preceding and unbounded following
        )
),

compared as (
    select
        *,
        lag(next_date) over in_order is distinct from snapshot_date
        or lag(struct({tracked})) over in_order is distinct from struct({tracked}) as opens_version
    from carried
    window in_order as (partition by city, {entity}_id order by snapshot_date)
),

numbered as (
    select
        *,
        count_if(opens_version) over (partition by city, {entity}_id order by snapshot_date)
            as version
    from compared
)

select
    concat_ws(':', city, {entity}_id, min(snapshot_date)) as {entity}_key,
    city,
    {entity}_id,
    {tracked},
    min(snapshot_date) as valid_from,
    max(next_date) as valid_to
from numbered
group by city, {entity}_id, version, {tracked}
