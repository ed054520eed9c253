{#
    The model's grain: no two rows share `columns`, and only the `nullable` ones may be null.
    `is_per_city` declares that a city's rows depend on its own files alone, so that an audit can
    skip the unchanged cities of a large view or snapshot.
#}
{% test unique_key(model, columns, nullable=[], is_per_city=false) %}
select
    {{ columns | join(', ') }},
    count(*) as row_count
from {{ model }}
{%- if is_per_city %}
where {{ staylake.in_audited_cities() }}
{%- endif %}
group by {{ columns | join(', ') }}
having
    count(*) > 1
    {%- for column in columns if column not in nullable %}
    or {{ column }} is null
    {%- endfor %}
{% endtest %}
