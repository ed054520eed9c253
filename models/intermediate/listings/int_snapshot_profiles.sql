{{ config(materialized='incremental') }}

with file_rows as (
    select * from {{ ref('stg_listings') }}
    where {{ in_changed_snapshots() }}
),

{% set accepted = 'filter (where reject_reason is null)' %}
profiles as (
    select
        city,
        snapshot_date,
        case when max(is_summary) then 'summary' else 'detailed' end as listings_file,
        count(*) {{ accepted }} as listings,
        count(reject_reason) as rejected_listings,
        count(unreadable_value) as unreadable_listings,
        min(unreadable_value) as unreadable_example,
        {% for source_column, column in get_profiled_columns().items() %}
            count({{ column }}) {{ accepted }} as {{ source_column }},
        {% endfor %}
        count(coalesce(bedrooms, title_bedrooms)) {{ accepted }} as bedrooms_with_titles,
        {{ count_where('minimum_nights >= ' ~ var('long_stay_nights')) }} as long_stay_listings,
        max(is_stay_quote) as has_quotes,
        count(quote_currency) as quotes_with_currency,
        {{ percentile('case when reject_reason is null then price end', 0.5) }} as median_price,
        -- A summary has no scrape dates, but the latest of many review dates is close to one.
        coalesce(
            max(last_scraped),
            case when {{ count_distinct('last_review_date') }} >= 10 then max(last_review_date) end
        ) as latest_row_date,
        sum(listing_id % 1000003 * (coalesce(availability_365, 0) + coalesce(review_count, 0) + 1))
            as content_checksum
    from file_rows
    group by city, snapshot_date
    -- A repeated id fails the key test of stg_listings. Omitting the snapshot from here on keeps
    -- its duplicates out of later joins and of the history tables.
    having
        {{ count_distinct('case when reject_reason is null then listing_id end') }}
        = count(*) {{ accepted }}
),

currencies as (
    select
        city,
        snapshot_date,
        quote_currency,
        count(*) as quotes
    from file_rows
    where quote_currency is not null
    group by city, snapshot_date, quote_currency
),

hosts as (
    select
        city,
        snapshot_date,
        greatest(max(declared_host_listing_count), count(*)) as declared_listings
    from file_rows
    group by city, snapshot_date, host_id
),

declared as (
    select
        city,
        snapshot_date,
        cast(sum(declared_listings) as bigint) as declared_listings
    from hosts
    group by city, snapshot_date
),

final as (
    select
        profiles.*,
        currencies.quote_currency,
        declared.declared_listings,
        concat_ws(
            ',',
            {% for column in get_profiled_columns() | sort %}
                {% set filled_rows = 'bedrooms_with_titles' if column == 'bedrooms' else column %}
                case
                    when not ({{ is_reported('profiles.' ~ filled_rows, 'profiles.listings') }})
                        then '{{ column }}'
                end{{ ',' if not loop.last }}
            {% endfor %}
        ) as unreported_columns
    from profiles
    inner join declared
        on profiles.city = declared.city and profiles.snapshot_date = declared.snapshot_date
    left join currencies
        on
            profiles.city = currencies.city
            and profiles.snapshot_date = currencies.snapshot_date
            -- A stray quote in another currency cannot move a median; many of them would.
            and currencies.quotes >= 0.99 * profiles.quotes_with_currency
)

{{ select_changed_partitions('final') }}
