{# Patterns over review text that is in lower case and has a space at each end. #}

{#
    The seed's rows. They are written into the SQL because an engine compiles a constant pattern
    once, but a pattern from a join once per row.
#}
{% macro get_complaint_phrases(seed) %}
    {% if not execute or load_relation(seed) is none %}
        {{ return([]) }}
    {% endif %}
    {% set phrases = [] %}
    {% for row in run_query('select topic, phrase from ' ~ seed ~ ' order by topic, phrase') %}
        {% do phrases.append({'topic': row['topic'], 'phrase': row['phrase']}) %}
    {% endfor %}
    {{ return(phrases) }}
{% endmacro %}


{# Any of the phrases, as whole words. A `~` in one allows words that link or hedge. #}
{% macro build_phrase_pattern(phrases) %}
    {% set hedges = 'was is were are be been can could got gets felt a bit little very quite'
        ~ ' rather too so really extremely super somewhat pretty slightly also' %}
    {% set alternatives = phrases | map(attribute='phrase') | join('|') %}
    {% set gap = '( (' ~ hedges.split() | join('|') ~ '))* ?' %}
    {{ return('[^a-z](' ~ alternatives | replace('~', gap) ~ ')[^a-z]') }}
{% endmacro %}


{# A phrase shortly after a negation, as in "no street noise at all" or "never felt dirty". #}
{% macro build_negation_pattern(phrases) %}
    {% set negations = 'no|not|never|without|nothing|none|nor|zero|hardly|barely|minimal|cannot'
        ~ '|(did|do|does|was|were|is|are|could|ca|wo|would|had|have)n.?t|away from|free (of|from)' %}
    {{ return('[^a-z](' ~ negations ~ ')( [a-z/]+){0,4}' ~ build_phrase_pattern(phrases)) }}
{% endmacro %}


{#
    A sentence that dismisses the complaint, is hypothetical, or uses the phrase in another sense.
    Anchoring it keeps Java's backtracking matcher from retrying at each character.
#}
{% macro get_dismissal_pattern() %}
    {% set dismissals = [
        '(not|n.?t|never) (really )?(bother|disturb|affect|mind|notice)',
        '(not|n.?t|never) (really |much of )?(an?|a big|a huge) (issue|problem|deal|bother)',
        'no (big deal|problem|issue)',
        '(worried|concerned|thought|expected|expecting) (it|that|about)',
        '(other|previous|some) review',
        'dirty (laundry|clothes)',
        'hassle.?free',
    ] %}
    {{ return('(^|[.!?<])[^.!?<]*(' ~ dismissals | join('|') ~ ')[^.!?<]*') }}
{% endmacro %}


{# Common English words that other languages do not share. #}
{% macro get_english_pattern() %}
    {{ return(
        '[^a-z](the|and|with|very|this|were|you|would|great|good|nice|stay|clean|thanks?|lovely'
        ~ '|everything|not|room)[^a-z]'
    ) }}
{% endmacro %}
