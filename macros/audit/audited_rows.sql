{#
    When the logic is unchanged, `staylake build` names the cities whose files differ from the
    published release's. A test or dbt snapshot whose result for a city depends on that city's files
    alone can skip the others with this filter. Plain dbt reads every row. staylake/pipeline/audit.py
    writes the same filter into cached tests.
#}
{% macro in_audited_cities() -%}
    {%- set cities = fromjson(env_var('STAYLAKE_AUDIT_CITIES', 'null')) if execute else none -%}
    {{ 'true' if cities is none else staylake.filter_cities(cities) }}
{%- endmacro %}


{#
    dbt passes each generic test's model through this. In a partitioned model, the other cities'
    rows are the same rows that passed the previous audit. Every other model is tested whole.
#}
{% macro get_where_subquery(relation) %}
    {% set rows = dbt.get_where_subquery(relation) %}
    {% set tested = graph.nodes.get(model.attached_node) if execute else none %}
    {% if tested and tested.package_name == 'staylake' and staylake.is_partitioned(tested) %}
        {{ return('(select * from ' ~ rows ~ ' where ' ~ staylake.in_audited_cities() ~ ')') }}
    {% endif %}
    {{ return(rows) }}
{% endmacro %}


{# A dbt snapshot with `meta.is_per_city` compares only those cities, because no other city's rows can differ. #}
{% macro default__snapshot_staging_table(strategy, source_sql, target_relation) -%}
    {%- if model.config.get('meta', {}).get('is_per_city') -%}
        {%- set source_sql = 'select * from (' ~ source_sql ~ ') as versions where ' ~ staylake.in_audited_cities() -%}
        {%- set target_relation = '(select * from ' ~ target_relation ~ ' where ' ~ staylake.in_audited_cities() ~ ')' -%}
    {%- endif -%}
    {{ dbt.default__snapshot_staging_table(strategy, source_sql, target_relation) }}
{%- endmacro %}
