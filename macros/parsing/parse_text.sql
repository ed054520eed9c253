{# Bronze is all text. Each of these gives null for a value that it cannot read. #}

{# Digits only: a plain cast would round `9.2E+17` to some other listing's id. #}
{% macro parse_id(text) -%}
    case when {{ matches_regex(text, '^[0-9]+$') }} then try_cast({{ text }} as bigint) end
{%- endmacro %}

{# The bounds keep out NaN and infinity, which both engines would cast. #}
{% macro parse_number(text) -%}
    case when abs(try_cast({{ text }} as double)) < 1e15 then try_cast({{ text }} as double) end
{%- endmacro %}

{# A whole number from 0 up. Older files write 2 as `2.0`. #}
{% macro parse_count(text) -%}
    try_cast(try_cast({{ extract_match(text, '^[0-9]+([.]0*)?$') }} as double) as int)
{%- endmacro %}

{# The `$` stands for every currency. #}
{% macro parse_money(text) -%}
    case
        when {{ matches_regex(text, '^[$]?([0-9]{1,3}(,[0-9]{3})+|[0-9]+)([.][0-9]+)?$') }}
            then cast(replace(replace({{ text }}, '$', ''), ',', '') as double)
    end
{%- endmacro %}

{% macro parse_date(text) -%}
    try_cast({{ extract_match(text, '^[0-9]{4}-[0-9]{2}-[0-9]{2}$') }} as date)
{%- endmacro %}

{% macro parse_boolean(text) -%}
    case {{ text }} when 't' then true when 'f' then false end
{%- endmacro %}

{# A message that names `column`, the `problem` and the first 24 characters of the value. #}
{% macro format_rejection_reason(column, problem) -%}
    concat('{{ column }} {{ problem }}: ', coalesce(substring({{ column }}, 1, 24), '(empty)'))
{%- endmacro %}
