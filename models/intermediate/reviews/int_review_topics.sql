-- Every file repeats past reviews, so only those that it adds to the previous file are matched.
{{ config(materialized='incremental', meta={'reach': 'earlier'}) }}
{%- set phrases = get_complaint_phrases(ref('complaint_phrases')) %}
{%- set without_dismissals = remove_matches('review_text', get_dismissal_pattern()) %}

with files as (
    select
        city,
        snapshot_date,
        lag(snapshot_date) over (partition by city order by snapshot_date) as previous_snapshot_date
    from {{ ref('stg_files') }}
    where kind = 'reviews' and not is_summary
),

changed_files as (
    select * from files
    where {{ in_changed_snapshots() }}
),

review_days as (
    select * from {{ ref('int_review_counts') }}
    where {{ in_changed_snapshots() }} and reject_reason is null
),

previous_days as (
    {{ select_previous_rows(ref('int_review_counts'), 'changed_files') }}
),

new_days as (
    select {{ get_review_day_key('review_days') }} as day_key
    from review_days
    left join previous_days
        on
            review_days.city = previous_days.city
            and review_days.snapshot_date = previous_days.next_snapshot_date
            and review_days.listing_id = previous_days.listing_id
            and review_days.review_date = previous_days.review_date
    where review_days.source_rows > coalesce(previous_days.source_rows, 0)
),

reviews as (
    select * from {{ ref('stg_reviews') }}
    where {{ in_changed_snapshots() }} and not is_summary
),

-- Not a join: the planner has no size estimate for bronze, and would hold all text in memory.
new_reviews as (
    select
        reviews.city,
        reviews.snapshot_date,
        reviews.listing_id,
        reviews.review_date,
        reviews.comments is not null as has_text,
        case
            when {{ get_review_day_key('reviews') }} in (select new_days.day_key from new_days)
                then concat_ws(' ', '', lower(reviews.comments), '')
        end as review_text
    from reviews
),

-- One pattern for all phrases excludes most reviews from the slower steps.
screened as (
    select
        *,
        {{ matches_regex('review_text', get_english_pattern()) }}
        and review_text not like '%this is an automated posting%' as is_english,
        case
            when {{ matches_regex('review_text', build_phrase_pattern(phrases)) }}
                then {{ remove_matches(without_dismissals, build_negation_pattern(phrases)) }}
        end as asserted_text
    from new_reviews
    where review_text is not null
),

matched as (
    select
        city,
        snapshot_date,
        listing_id,
        review_date,
        has_text,
        is_english,
        case
            when is_english and asserted_text is not null
                then nullif(concat_ws(
                    ',',
                    {% for topic, rows in phrases | groupby('topic', case_sensitive=true) %}
                        case
                            when {{ matches_regex('asserted_text', build_phrase_pattern(rows)) }}
                                then {{ quote_string(topic) }}
                        end,
                    {% endfor %}
                    cast(null as string)
                ), '')
        end as topics
    from screened
),

final as (
    select
        city,
        snapshot_date,
        listing_id,
        review_date,
        is_english,
        topics,
        count(*) as reviews,
        {{ count_where('has_text') }} as reviews_with_text,
        cast(
            sum(count(*)) over (partition by city, snapshot_date, listing_id, review_date) as bigint
        ) as listing_day_reviews
    from matched
    group by city, snapshot_date, listing_id, review_date, is_english, topics
)

{{ select_changed_partitions('final') }}
