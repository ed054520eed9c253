{% macro get_file_kinds() %}
    {{ return(['listings', 'calendar', 'reviews', 'neighbourhoods', 'boundaries']) }}
{% endmacro %}


{# A partition that is a whole city has one fixed date. #}
{% macro get_partition_date() %}
    {{ return("date '9999-12-31'" if staylake.get_reach() == 'city' else 'snapshot_date') }}
{% endmacro %}


{#
    Compares the manifest with the table. Returns the `stale` partitions (to build), the `outdated`
    ones (to delete), and `is_rebuild` if no row of the table was built by the current logic.
#}
{% macro plan_partitions() %}
    {% set cache = staylake.get_cache(model.unique_id) %}
    {% if 'plan' in cache %}
        {{ return(cache.plan) }}
    {% endif %}

    {% set plan = {'stale': [], 'outdated': [], 'is_rebuild': true} %}
    {# `dbt show` previews the whole model, also when no partition is stale. #}
    {% if flags.WHICH != 'show' and is_incremental() and 'partition_fingerprint' in get_columns_in_query('select * from ' ~ this) %}
        {% for row in run_query(staylake.select_partition_differences()) %}
            {% set partition = {'city': row.city, 'snapshot_date': row.snapshot_date} %}
            {% if row.has_current_logic %}
                {% do plan.update(is_rebuild=false) %}
            {% endif %}
            {% do plan.stale.append(partition) if row.is_expected and not row.is_fresh %}
            {% do plan.outdated.append(partition) if row.is_built and not row.is_fresh %}
        {% endfor %}
    {% endif %}
    {% do cache.update(plan=plan) %}
    {{ return(plan) }}
{% endmacro %}


{# The partitions that are not fresh, and one sample row that tells whether the logic is current. #}
{% macro select_partition_differences() %}
    with built as (
        select distinct
            city,
            {{ staylake.get_partition_date() }} as snapshot_date,
            partition_fingerprint as fingerprint
        from {{ this }}
    ),

    compared as (
        select
            coalesce(expected.city, built.city) as city,
            cast(coalesce(expected.snapshot_date, built.snapshot_date) as string) as snapshot_date,
            expected.city is not null as is_expected,
            built.city is not null as is_built,
            coalesce(expected.fingerprint = built.fingerprint, false) as is_fresh,
            coalesce(built.fingerprint like '{{ staylake.compute_logic_hash() }}%', false) as has_current_logic
        from ({{ staylake.select_expected_partitions() }}) as expected
        full join built on expected.city = built.city and expected.snapshot_date = built.snapshot_date
    ),

    sampled as (
        select *, row_number() over (order by has_current_logic desc) = 1 as is_sample_row
        from compared
    )

    select * from sampled
    where not is_fresh or is_sample_row
    order by city, snapshot_date
{% endmacro %}


{# The partitions that the model should hold. File fingerprints are integers, so a set's is their sum. #}
{% macro select_expected_partitions() %}
    {%- set sources = staylake.get_lineage() | selectattr('resource_type', '==', 'source') | map(attribute='name') | list %}
    {%- set kinds = sources | select('in', staylake.get_file_kinds()) | list %}
    {%- set reach = staylake.get_reach() %}
    {%- set logic_hash = staylake.compute_logic_hash() %}
        select
            city,
            {{ staylake.get_partition_date() }} as snapshot_date,
            concat('{{ logic_hash }}-', cast(
                {% if reach == 'earlier' -%}
                sum(sum(fingerprint)) over (partition by city order by snapshot_date)
                {%- else -%}
                sum(fingerprint)
                {%- endif %} as string
            )) as fingerprint,
            '{{ logic_hash }}-provisional' as provisional_fingerprint
        from {{ graph.sources['source.staylake.bronze.manifest'].relation_name }}
        {%- if kinds and 'manifest' not in sources %}
        where kind in ('{{ kinds | join("', '") }}')
        {%- endif %}
        group by city{{ ', snapshot_date' if reach != 'city' }}
{% endmacro %}


{#
    False if the fingerprint cannot vouch for every input: an upstream node is not selected and may
    be stale, or it is a source or a large seed that no hash covers. The rows are then marked as
    provisional, and the next build replaces them. `staylake build` omits only nodes that are current.
#}
{% macro has_verified_inputs() %}
    {% set is_candidate = env_var('STAYLAKE_WORKSPACE', 'dev') == 'candidate' %}
    {% for node in staylake.get_lineage() %}
        {% if node.resource_type == 'source' %}
            {% set is_verified = node.unique_id.startswith('source.staylake.bronze.')
                and node.name in staylake.get_file_kinds() + ['manifest'] %}
        {% else %}
            {% set is_verified = node.checksum.name != 'path'
                and (is_candidate or node.unique_id in selected_resources or node.config.materialized == 'ephemeral') %}
        {% endif %}
        {% if not is_verified %}
            {{ return(false) }}
        {% endif %}
    {% endfor %}
    {{ return(not invocation_args_dict.get('sample')) }}
{% endmacro %}
