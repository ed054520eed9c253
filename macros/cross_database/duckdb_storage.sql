{# A view that names its database would break when the published file is copied under another name. #}
{% macro duckdb__create_view_as(relation, sql) -%}
    {{ dbt.duckdb__create_view_as(relation, sql | replace(adapter.quote(relation.database) ~ '.', '')) }}
{%- endmacro %}


{# dbt's own lists the columns twice to see which exist. Under a contract, they all do. #}
{% macro duckdb__persist_docs(relation, model, for_relation, for_columns) %}
    {% if config.get('contract').enforced and config.persist_column_docs() %}
        {% call statement('comments') %}
            {{ alter_relation_comment(relation, model.description) }}
            {% for column in model.columns.values() %}
            comment on column {{ relation }}.{{ adapter.quote(column.name) }} is {{ quote_string(column.description) }};
            {% endfor %}
        {% endcall %}
    {% else %}
        {% do dbt.default__persist_docs(relation, model, for_relation, for_columns) %}
    {% endif %}
{% endmacro %}


{#
    `dbt show --select a_model` also runs the model's tests and discards their results. They fail
    before the model is built, so a test runs only if the selection names it.
#}
{% macro duckdb__get_limit_sql(sql, limit) %}
    {% set is_discarded = flags.WHICH == 'show' and model.resource_type == 'test'
        and model.name not in invocation_args_dict.get('select', []) | join(' ') %}
    {{ dbt.default__get_limit_sql('select 1' if is_discarded else sql, limit) }}
{% endmacro %}
