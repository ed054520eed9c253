{#
    A partitioned model is a stock incremental model that rebuilds only the partitions whose files
    or logic changed, and always equals a full build:

        {{ config(materialized='incremental', meta={'reach': 'snapshot'}) }}
        with final as (select ... from {{ ref('...') }} where {{ in_changed_snapshots() }})
        {{ select_changed_partitions('final') }}

    `reach` declares which files a partition's rows depend on:

        snapshot  (default) that snapshot's files alone
        earlier   also the files of the city's earlier snapshots
        city      all of the city's files; the partition is the city

    The state is the table's own `partition_fingerprint` column. In any other kind of model, the
    filters are true.
#}

{% macro in_changed_snapshots() %}
    {{ return(staylake.filter_stale_rows(staylake.filter_partitions)) }}
{% endmacro %}


{% macro in_changed_cities() %}
    {{ return(staylake.filter_stale_rows(staylake.filter_partition_cities)) }}
{% endmacro %}


{# The model's last statement: the rows of `cte_name` in the stale partitions, with their fingerprint. #}
{% macro select_changed_partitions(cte_name) -%}
    {%- if staylake.is_partitioned(model) -%}
select
    {{ cte_name }}.*,
    partitions.{{ 'fingerprint' if staylake.has_verified_inputs() else 'provisional_fingerprint' }} as partition_fingerprint
from {{ cte_name }}
inner join (
    select * from ({{ staylake.select_expected_partitions() }}) as expected
    where {{ staylake.in_changed_snapshots() }}
) as partitions
    on {{ cte_name }}.city = partitions.city
        {%- if staylake.get_reach() != 'city' %}
    and {{ cte_name }}.snapshot_date = partitions.snapshot_date
        {%- endif %}
    {%- else -%}
select
    *,
    cast(null as string) as partition_fingerprint
from {{ cte_name }}
    {%- endif %}
{%- endmacro %}


{# The pre-hook. After a change of logic it recreates the table, whose columns may differ too. #}
{% macro delete_stale_partitions() %}
    {%- if staylake.is_partitioned(model) and is_incremental() -%}
        {%- set plan = staylake.plan_partitions() -%}
        {%- if plan.is_rebuild -%}
            {{ adapter.dispatch('recreate_empty_table', 'staylake')(this, model.compiled_code) }}
        {%- elif plan.outdated -%}
            delete from {{ this }} where {{ staylake.filter_partitions(plan.outdated) }}
        {%- endif -%}
    {%- endif -%}
{% endmacro %}


{% macro default__recreate_empty_table(relation, sql) -%}
    drop table {{ relation }};
    {{ create_table_as(false, relation, get_empty_subquery_sql(sql)) }}
{%- endmacro %}


{# Delta replaces a table in place, which keeps the versions that releases read. #}
{% macro spark__recreate_empty_table(relation, sql) -%}
    {{ create_table_as(false, relation, get_empty_subquery_sql(sql)) }}
{%- endmacro %}


{% macro is_partitioned(node) %}
    {% set markers = ['in_changed_snapshots', 'in_changed_cities', 'select_changed_partitions'] %}
    {{ return(
        execute and node.config.get('materialized') == 'incremental'
        and markers | select('in', node.raw_code) | list | length > 0
    ) }}
{% endmacro %}


{% macro get_reach() %}
    {% set reach = model.config.get('meta', {}).get('reach', 'snapshot') %}
    {% if reach not in ['snapshot', 'earlier', 'city'] %}
        {% do exceptions.raise_compiler_error('meta.reach must be snapshot, earlier or city, not ' ~ reach) %}
    {% endif %}
    {{ return(reach) }}
{% endmacro %}
