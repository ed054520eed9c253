{% macro duckdb__matches_regex(text, pattern) -%}
    regexp_matches({{ text }}, {{ quote_string(pattern) }})
{%- endmacro %}

{% macro duckdb__extract_match(text, pattern) -%}
    regexp_extract({{ text }}, {{ quote_string(pattern) }})
{%- endmacro %}

{# Splitting is several times faster than a regular expression. #}
{% macro duckdb__count_words(text) -%}
    cast(len(list_filter(
        string_split(replace(replace(replace({{ text }}, chr(9), ' '), chr(10), ' '), chr(13), ' '), ' '),
        lambda word: word != ''
    )) as int)
{%- endmacro %}

{% macro duckdb__days_between(first_day, last_day) -%}
    cast({{ last_day }} - {{ first_day }} as int)
{%- endmacro %}

{% macro duckdb__add_days(day, days) -%}
    ({{ day }} + cast({{ days }} as int))
{%- endmacro %}

{% macro duckdb__iso_weekday(day) -%}
    cast(isodow({{ day }}) as int)
{%- endmacro %}

{% macro duckdb__wrap_in_struct(value) -%}
    struct_pack(item := {{ value }})
{%- endmacro %}

{% macro duckdb__ignore_nulls(window_function, value) -%}
    {{ window_function }}({{ value }} ignore nulls)
{%- endmacro %}

{% macro duckdb__quote_string(text) -%}
    '{{ text | replace("'", "''") }}'
{%- endmacro %}

{# With `distinct`, DuckDB groups the rows twice. A list cannot spill to disk, so it needs a batched model. #}
{% macro duckdb__count_distinct(value) -%}
    {%- if model.config.get('meta', {}).get('is_batched') -%}
        cast(coalesce(list_unique(list({{ value }})), 0) as bigint)
    {%- else -%}
        count(distinct {{ value }})
    {%- endif %}
{%- endmacro %}

{% macro duckdb__join_sorted(text, separator) -%}
    string_agg({{ text }}, {{ quote_string(separator) }} order by {{ text }})
{%- endmacro %}

{% macro duckdb__convert_to_title_case(text) -%}
    array_to_string(list_transform(
        string_split({{ text }}, ' '), lambda word: upper(word[1]) || lower(word[2:])
    ), ' ')
{%- endmacro %}

{% macro duckdb__keep_alphanumerics(text, pattern) -%}
    regexp_replace({{ text }}, {{ quote_string(pattern) }}, '', 'g')
{%- endmacro %}
