{# A dictionary that lasts for one dbt command. dbt renders a model and its hooks in separate contexts. #}
{% macro get_cache(key) %}
    {{ return(graph.setdefault('staylake_cache', {}).setdefault((invocation_id, key), {})) }}
{% endmacro %}


{# The current model and every model, seed, snapshot and source upstream of it. #}
{% macro get_lineage() %}
    {% set cache = staylake.get_cache(model.unique_id) %}
    {% if 'lineage' not in cache %}
        {% set nodes = {} %}
        {% for unique_id in [model.unique_id] recursive %}
            {% if unique_id not in nodes %}
                {% set node = graph['nodes'].get(unique_id) or graph['sources'][unique_id] %}
                {% do nodes.update({unique_id: node}) %}
                {{ loop(node['depends_on']['nodes']) if 'depends_on' in node }}
            {% endif %}
        {% endfor %}
        {% do cache.update(lineage=nodes | dictsort | map('last') | list) %}
    {% endif %}
    {{ return(cache.lineage) }}
{% endmacro %}


{# A hash of the lineage's code, seeds and configs, the model's columns, and all macros and vars. #}
{% macro compute_logic_hash() %}
    {% set cache = staylake.get_cache(model.unique_id) %}
    {% if 'logic_hash' not in cache %}
        {% set parts = [staylake.compute_macros_and_vars_hash()] %}
        {% for node in staylake.get_lineage() if node['resource_type'] != 'source' %}
            {% do parts.extend([node['checksum'], node['raw_code'], node['unrendered_config'] | dictsort]) %}
        {% endfor %}
        {% for column in model.columns.values() %}
            {% do parts.extend([column.name, column.data_type]) %}
        {% endfor %}
        {% do cache.update(logic_hash=local_md5(parts | join('\n'))[:16]) %}
    {% endif %}
    {{ return(cache.logic_hash) }}
{% endmacro %}


{% macro compute_macros_and_vars_hash() %}
    {% set cache = staylake.get_cache('project') %}
    {% if 'hash' not in cache %}
        {% set parts = [adapter.config.cli_vars | dictsort] %}
        {% set packages = adapter.config.load_dependencies() %}
        {% for name in packages | sort if name not in ['dbt', 'dbt_' ~ target.type] %}
            {% do parts.append(packages[name].vars.to_dict() | dictsort) %}
            {% do parts.extend(context.get(name, {}) | dictsort | map(attribute='1.macro.macro_sql')) %}
        {% endfor %}
        {% do cache.update(hash=local_md5(parts | join('\n'))) %}
    {% endif %}
    {{ return(cache.hash) }}
{% endmacro %}
