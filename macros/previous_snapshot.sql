{#
    For a partitioned model: the rows of `relation` in the snapshot before each one of `pairs`, which
    has `city`, `snapshot_date` and `previous_snapshot_date`. `next_snapshot_date` is the later date.
#}
{% macro select_previous_rows(relation, pairs) -%}
    select
        previous_rows.*,
        {{ pairs }}.snapshot_date as next_snapshot_date
    from (select * from {{ relation }} where {{ staylake.in_changed_cities() }}) as previous_rows
    inner join {{ pairs }}
        on
            previous_rows.city = {{ pairs }}.city
            and previous_rows.snapshot_date = {{ pairs }}.previous_snapshot_date
{%- endmacro %}
