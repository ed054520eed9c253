{#
    These macros take over from dbt-spark only for staylake's storage: the tables in the schemas that
    `staylake build` owns, and the models that opt in to partitioned builds. Every other node gets
    dbt-spark's own macro.
#}

{% macro is_candidate_node(node) %}
    {{ return(node.schema.startswith('staylake_candidate_')) }}
{% endmacro %}


{# Releases are old table versions, and only staylake knows which of them are unused. #}
{% macro format_table_properties(properties) -%}
    {%- set retention = {
        'delta.logRetentionDuration': 'interval 5200 weeks',
        'delta.deletedFileRetentionDuration': 'interval 5200 weeks',
    } -%}
    tblproperties (
        {%- for name, value in dict(properties, **retention).items() %}
        {{ staylake.quote_string(name) }} = {{ staylake.quote_string(value | string) }}{{ ',' if not loop.last }}
        {%- endfor %}
    )
{%- endmacro %}


{% macro spark__tblproperties_clause() %}
    {% if staylake.is_candidate_node(model) %}
        {{ return(staylake.format_table_properties(config.get('tblproperties') or {})) }}
    {% endif %}
    {{ return(dbt.spark__tblproperties_clause()) }}
{% endmacro %}


{#
    Replaces the seed's Delta table in one commit, unless its rows are unchanged. dbt-spark drops
    the table, and with it the versions that releases read. On a local session it also leaves quotes
    unescaped, and writes an empty cell as 'None'.
#}
{% macro replace_seed_table(seed, table, exists) %}
    {% set types = seed.config.get('column_types', {}) %}
    {% set select_rows %}
        select /*+ coalesce(1) */
            {%- for name in table.column_names %}
            cast(col{{ loop.index }} as {{ types.get(name) or adapter.convert_type(table, loop.index0) }})
                as {{ adapter.quote(name) }}{{ ',' if not loop.last }}
            {%- endfor %}
        from values
            {%- for row in table.rows or [[none] * table.column_names | length] %}
            ({% for cell in row %}{{ 'null' if cell is none else staylake.quote_string(cell | string) }}{{ ', ' if not loop.last }}{% endfor %})
            {{- ',' if not loop.last }}
            {%- endfor %}
        limit {{ table.rows | length }}
    {% endset %}
    {% set checksum = local_md5(select_rows) %}
    {% set sql %}
        create or replace table {{ this }}
        using delta {{ staylake.format_table_properties({'staylake.seed': checksum}) }} as {{ select_rows }}
    {% endset %}
    {% if not exists or checksum not in fetch_tbl_properties(this).columns[1].values() %}
        {% call statement('replace_seed_table') %}{{ sql }}{% endcall %}
    {% endif %}
    {{ return(sql) }}
{% endmacro %}


{% macro spark__create_csv_table(model, agate_table) %}
    {% if staylake.is_candidate_node(model) %}
        {{ return(staylake.replace_seed_table(model, agate_table, exists=false)) }}
    {% endif %}
    {{ return(dbt.spark__create_csv_table(model, agate_table)) }}
{% endmacro %}


{% macro spark__reset_csv_table(model, full_refresh, old_relation, agate_table) %}
    {% if staylake.is_candidate_node(model) %}
        {{ return(staylake.replace_seed_table(model, agate_table, exists=true)) }}
    {% endif %}
    {{ return(dbt.spark__reset_csv_table(model, full_refresh, old_relation, agate_table)) }}
{% endmacro %}


{% macro spark__load_csv_rows(model, agate_table) %}
    {{ return('' if staylake.is_candidate_node(model) else dbt.spark__load_csv_rows(model, agate_table)) }}
{% endmacro %}


{# With a directory for each city, replacing one city's rows rewrites no other city's files. #}
{% macro spark__partition_cols(label, required=false) %}
    {% if staylake.is_partitioned(model) and config.get('partition_by') is none %}
        {{ return(label ~ ' (city)') }}
    {% endif %}
    {{ return(dbt.spark__partition_cols(label, required)) }}
{% endmacro %}
