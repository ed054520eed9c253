{# The aggregates over fct_occupancy that the market models share, as name: [aggregate, inputs]. #}
{% macro get_market_measures() %}
    {% set revenue = 'case when not is_price_outlier then round(estimated_revenue_365d, 2) end' %}
    {% set is_entire_home = "room_type = 'Entire home/apt'" %}
    {% set open_nights = 'case when is_open then unavailable_nights_30d end' %}
    {% set in_scope_nights = 'case when is_in_scope then unavailable_nights_30d end' %}
    {{ return({
        'listings': ['count(*)', []],
        'hosts': [staylake.count_distinct('host_id'), []],
        'open_listings': [staylake.count_where('is_open'), ['is_open']],
        'closed_listings': [staylake.count_where('not is_open'), ['is_open']],
        'active_listings': [staylake.count_where("activity_status = 'active'"), ['activity_status']],
        'priced_listings': ['count(price)', []],
        'set_aside_prices': ['count(price_set_aside_reason)', []],
        'monthly_quote_prices': [staylake.count_where("price_set_aside_reason = 'monthly_quote'"), []],
        'median_price': [staylake.percentile('price', 0.5), []],
        'rated_listings': ['count(rating)', []],
        'median_rating': [staylake.percentile('rating', 0.5), []],
        'unavailable_nights_30d': [staylake.sum_integers(open_nights), []],
        'nights_30d': ['30 * count(' ~ open_nights ~ ')', ['availability_30', 'is_open']],
        'in_scope_unavailable_nights_30d': [staylake.sum_integers(in_scope_nights), []],
        'in_scope_nights_30d': ['30 * count(' ~ in_scope_nights ~ ')', ['availability_30']],
        'all_unavailable_nights_30d': [staylake.sum_integers('unavailable_nights_30d'), []],
        'all_nights_30d': ['30 * count(unavailable_nights_30d)', ['availability_30']],
        'reviews_last_12_months': [staylake.sum_integers('reviews_last_12_months'), []],
        'estimated_listings': ['count(estimated_nights_365d)', []],
        'estimated_nights_365d': [staylake.sum_integers('estimated_nights_365d'), []],
        'revenue_listings': ['count(' ~ revenue ~ ')', []],
        'estimated_revenue_365d': [staylake.exact_sum(revenue), []],
        'entire_homes': [staylake.count_where(is_entire_home), ['room_type']],
        'full_time_homes': [
            staylake.count_where(is_entire_home ~ ' and estimated_nights_365d >= ' ~ var('full_time_nights')),
            ['room_type', 'estimated_nights'],
        ],
        'licensed_listings': [staylake.count_where("licence_class = 'licensed'"), ['license']],
        'unlicensed_listings': [staylake.count_where("licence_class = 'unlicensed'"), ['license']],
    }) }}
{% endmacro %}


{# Select-list items that aggregate the measures in `names`. #}
{% macro aggregate_market_measures(names) -%}
    {%- set measures = staylake.get_market_measures() %}
    {%- for name in names %}
        {{ measures[name][0] }} as {{ name }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{# Select-list items for those measures from the relation aliased `totals`, null where not reported. #}
{% macro select_market_measures(names) -%}
    {%- set measures = staylake.get_market_measures() %}
    {%- for name in names %}
        {%- set inputs = measures[name][1] %}
        {{ staylake.null_unless_reported('totals.' ~ name, inputs) if inputs else 'totals.' ~ name }} as {{ name }},
    {%- endfor %}
    {%- for rate, prefix in [
        ['occupancy_rate_30d', ''], ['in_scope_occupancy_rate_30d', 'in_scope_'], ['unavailable_rate_30d', 'all_']
    ] %}
        {{ staylake.ratio('totals.' ~ prefix ~ 'unavailable_nights_30d', 'totals.' ~ prefix ~ 'nights_30d') }}
            as {{ rate }}{{ ',' if not loop.last }}
    {%- endfor %}
{%- endmacro %}


{% macro sum_integers(value) -%}
    cast(sum({{ value }}) as bigint)
{%- endmacro %}


{# The source columns that decide whether a listing is in scope, under the rules that are on. #}
{% macro get_scope_inputs() %}
    {{ return(
        (['host_identity_verified'] if var('apply_identity_rule') else [])
        + (['availability_60', 'availability_90', 'availability_365'] if var('apply_availability_rule') else [])
        + (['room_type'] if var('apply_room_type_rule') else [])
    ) }}
{% endmacro %}
