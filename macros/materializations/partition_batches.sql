{#
    DuckDB cannot spill an exact percentile to disk. A partitioned model with `meta.is_batched`
    therefore builds at most `batch_rows` listing rows in one statement: the model's own statement
    covers the first batch, and the post-hook runs the same SQL for each of the others. Such a model
    cannot read an ephemeral one.
#}
{% macro insert_remaining_batches() %}
    {%- if staylake.is_partitioned(model) -%}
        {%- for _ in staylake.get_partition_batches()[1:] -%}
            {%- do model.update(batch_index=loop.index) %}
            insert into {{ this }} by name ({{ render(model.raw_code) }}
            );
        {%- endfor -%}
    {%- endif -%}
{% endmacro %}


{# The partitions to build, as a list of batches. Empty if the model is not batched. #}
{% macro get_partition_batches() %}
    {% set cache = staylake.get_cache(model.unique_id) %}
    {% if 'batches' in cache %}
        {{ return(cache.batches) }}
    {% endif %}

    {% set batches = [] %}
    {% if model.config.meta.get('is_batched') and 'insert_remaining_batches' in model.config['post-hook'] | string
        and target.type == 'duckdb' and flags.WHICH != 'show' %}
        {% set plan = staylake.plan_partitions() %}
        {% set partition_sizes %}
            select
                city,
                cast({{ staylake.get_partition_date() }} as string) as partition_date,
                cast(sum(case when kind = 'listings' then row_count else 0 end) as bigint) as row_count
            from {{ graph.sources['source.staylake.bronze.manifest'].relation_name }}
            where {{ 'true' if plan.is_rebuild else staylake.filter_partitions(plan.stale) }}
            group by 1, 2
            order by 1, 2
        {% endset %}
        {% set batch = namespace(row_count=0) %}
        {% for row in run_query(partition_sizes) %}
            {% if not batches or batch.row_count + row.row_count > var('batch_rows') %}
                {% do batches.append([]) %}
                {% set batch.row_count = 0 %}
            {% endif %}
            {% do batches[-1].append({'city': row.city, 'snapshot_date': row.partition_date}) %}
            {% set batch.row_count = batch.row_count + row.row_count %}
        {% endfor %}
    {% endif %}
    {% do cache.update(batches=batches) %}
    {{ return(batches) }}
{% endmacro %}
