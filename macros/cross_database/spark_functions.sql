{# Java's `$` also matches before a final line break; `\z` does not. #}
{% macro quote_java_pattern(pattern) -%}
    {{ quote_string(pattern[:-1] ~ '\\z' if pattern.endswith('$') else pattern) }}
{%- endmacro %}

{% macro spark__matches_regex(text, pattern) -%}
    regexp_like({{ text }}, {{ quote_java_pattern(pattern) }})
{%- endmacro %}

{% macro spark__extract_match(text, pattern) -%}
    regexp_extract({{ text }}, {{ quote_java_pattern(pattern) }}, 0)
{%- endmacro %}

{% macro spark__count_words(text) -%}
    regexp_count({{ text }}, '[^ \t\r\n]+')
{%- endmacro %}

{% macro spark__days_between(first_day, last_day) -%}
    datediff({{ last_day }}, {{ first_day }})
{%- endmacro %}

{% macro spark__add_days(day, days) -%}
    date_add({{ day }}, cast({{ days }} as int))
{%- endmacro %}

{% macro spark__iso_weekday(day) -%}
    (weekday({{ day }}) + 1)
{%- endmacro %}

{% macro spark__wrap_in_struct(value) -%}
    named_struct('item', {{ value }})
{%- endmacro %}

{% macro spark__ignore_nulls(window_function, value) -%}
    {{ window_function }}({{ value }}) ignore nulls
{%- endmacro %}

{# Spark would put a setting's value in place of `${name}`, even within quotes. #}
{% macro spark__quote_string(text) -%}
    '{{ text | replace('\\', '\\\\') | replace("'", "\\'") | replace('${', '$\\{') }}'
{%- endmacro %}

{# With `distinct`, Spark would keep a buffer of every other aggregate for each distinct value. #}
{% macro spark__count_distinct(value) -%}
    cast(size(collect_set({{ value }})) as bigint)
{%- endmacro %}

{% macro spark__join_sorted(text, separator) -%}
    case
        when count({{ text }}) > 0 then array_join(sort_array(collect_list({{ text }})), {{ quote_string(separator) }})
    end
{%- endmacro %}

{# `initcap` would also start a word after a hyphen. #}
{% macro spark__convert_to_title_case(text) -%}
    array_join(transform(
        split({{ text }}, ' '), word -> concat(upper(left(word, 1)), lower(substring(word, 2)))
    ), ' ')
{%- endmacro %}

{% macro spark__keep_alphanumerics(text, pattern) -%}
    regexp_replace({{ text }}, {{ quote_string(pattern) }}, '')
{%- endmacro %}
