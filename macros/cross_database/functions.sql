{# SQL that the engines write differently. Each has a `duckdb__` and a `spark__` form. #}

{# Write patterns without backslashes ([.] for a dot): the engines unescape them differently. #}
{% macro matches_regex(text, pattern) %}
    {{- return(adapter.dispatch('matches_regex', 'staylake')(text, pattern)) -}}
{% endmacro %}

{#
    The first match of `pattern`, or an empty string. In a dictionary-encoded column, DuckDB runs
    this once for each distinct value, and `matches_regex` once for each row.
#}
{% macro extract_match(text, pattern) %}
    {{- return(adapter.dispatch('extract_match', 'staylake')(text, pattern)) -}}
{% endmacro %}

{# Words are separated by space, tab, CR or LF. Null for null. #}
{% macro count_words(text) %}
    {{- return(adapter.dispatch('count_words', 'staylake')(text)) -}}
{% endmacro %}

{% macro days_between(first_day, last_day) %}
    {{- return(adapter.dispatch('days_between', 'staylake')(first_day, last_day)) -}}
{% endmacro %}

{% macro add_days(day, days) %}
    {{- return(adapter.dispatch('add_days', 'staylake')(day, days)) -}}
{% endmacro %}

{# 1 for Monday to 7 for Sunday. #}
{% macro iso_weekday(day) %}
    {{- return(adapter.dispatch('iso_weekday', 'staylake')(day)) -}}
{% endmacro %}

{# A struct with one field, `item`. Unlike the value in it, it is never null. #}
{% macro wrap_in_struct(value) %}
    {{- return(adapter.dispatch('wrap_in_struct', 'staylake')(value)) -}}
{% endmacro %}

{# `first_value` or `last_value`, skipping nulls. Follow it with an `over` clause. #}
{% macro ignore_nulls(window_function, value) %}
    {{- return(adapter.dispatch('ignore_nulls', 'staylake')(window_function, value)) -}}
{% endmacro %}

{# A string literal with every special character escaped. #}
{% macro quote_string(text) %}
    {{- return(adapter.dispatch('quote_string', 'staylake')(text)) -}}
{% endmacro %}

{# `count(distinct value)`, for a query that also computes a percentile. #}
{% macro count_distinct(value) %}
    {{- return(adapter.dispatch('count_distinct', 'staylake')(value)) -}}
{% endmacro %}

{# An aggregate: the texts, sorted and joined. #}
{% macro join_sorted(text, separator) %}
    {{- return(adapter.dispatch('join_sorted', 'staylake')(text, separator)) -}}
{% endmacro %}

{% macro convert_to_title_case(text) %}
    {{- return(adapter.dispatch('convert_to_title_case', 'staylake')(text)) -}}
{% endmacro %}

{# `text` without the characters that are neither letters nor digits, in any script. #}
{% macro keep_alphanumerics(text) %}
    {{- return(adapter.dispatch('keep_alphanumerics', 'staylake')(text, '[^\\p{L}\\p{N}]')) -}}
{% endmacro %}
