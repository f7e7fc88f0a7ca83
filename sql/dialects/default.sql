{# What the stages ask of an engine, in standard SQL. An engine's file holds only what differs.
   contract.toml says what each is for. #}

{# Names and text #}
{% macro identifier(name) %}"{{ name.replace('"', '""') }}"{% endmacro %}
{% macro literal(text) %}'{{ text.replace("'", "''") }}'{% endmacro %}
{% macro backslashed(text) %}
'{{ text.replace("\\", "\\\\").replace("'", "\\'").replace("\n", "\\n").replace("\r", "\\r") }}'
{%- endmacro %}
{% macro text(value) %}CAST({{ value }} AS VARCHAR){% endmacro %}
{% macro concat(parts) %}{{ parts | join(" || ") }}{% endmacro %}
{% macro same(a, b) %}{{ a }} IS NOT DISTINCT FROM {{ b }}{% endmacro %}
{% macro md5(text) %}md5({{ text }}){% endmacro %}
{# To sort by: text goes by its code points. #}
{% macro in_order(value) %}{{ value }}{% endmacro %}
{# The least of a group's values, which are of a type of the user's. #}
{% macro min_of_any(value) %}min({{ value }}){% endmacro %}
{# An error that shows the message. #}
{% macro fail(message) %}{{ sql.int(message) }}{% endmacro %}

{# Numbers #}
{% set only_64_bits = false %}
{% macro least(values) %}least({{ values | join(", ") }}){% endmacro %}
{% macro greatest(values) %}greatest({{ values | join(", ") }}){% endmacro %}
{% macro int(value) %}CAST({{ value }} AS INTEGER){% endmacro %}
{% macro bigint(value) %}CAST({{ value }} AS BIGINT){% endmacro %}
{% macro double(value) %}CAST({{ value }} AS DOUBLE){% endmacro %}
{% macro wide(value) %}CAST({{ value }} AS DECIMAL(38, 0)){% endmacro %}
{% macro amount(value) %}{{ value }}{% endmacro %}
{% macro term(value) %}{{ "(%s)" % value if " " in value | string else value }}{% endmacro %}
{% macro div(a, b) %}{{ sql.term(a) }} / {{ b }}{% endmacro %}
{% macro mod(a, b) %}{{ sql.term(a) }} % {{ b }}{% endmacro %}
{% macro exp(value) %}exp({{ value }}){% endmacro %}
{% macro indicator(condition) %}CASE WHEN {{ condition }} THEN 1 ELSE 0 END{% endmacro %}
{% macro infinity() %}{{ sql.double("'Infinity'") }}{% endmacro %}
{% macro now() %}CAST(CURRENT_TIMESTAMP AS TIMESTAMP){% endmacro %}
{# A count times a constant, without overflow: counts stay below 2^39. #}
{% macro times(count, factor) %}
{{ count if factor < 2 ** 24 else sql.wide(count) }}{{ " * %s" % factor if factor != 1 }}
{%- endmacro %}
{# A value known to lie from 0 up to the bound, for planners that can use the fact. #}
{% macro below(value, bound) %}{{ value }}{% endmacro %}

{# Bits. A word is a BIGINT with its sign bit unused. #}
{% set word_bits = 63 %}
{% macro bit(position) %}({{ sql.bigint(1) }} << {{ position }}){% endmacro %}
{% macro bit_and(a, b) %}({{ a }} & {{ b }}){% endmacro %}
{# The OR of a group's words, each of which has at most one bit set. #}
{% macro any_bits(word) %}bit_or({{ word }}){% endmacro %}
{% macro popcount(word) %}bit_count({{ word }}){% endmacro %}

{# Lists. `distinct_list` gives the finished value of a `collect`. #}
{% macro collect(value) %}array_agg(DISTINCT {{ value }}){% endmacro %}
{% macro first_of(list) %}{{ list }}[1]{% endmacro %}
{% macro distinct_list(list, unless=none) %}{{ list }}{% endmacro %}
{% set sorts_in_windows = false %}
{% macro sorted_list(value, order=none) %}array_agg({{ value }} ORDER BY {{ sql.in_order(order or value) }}){% endmacro %}
{% macro json_list(value) %}{{ value }}{% endmacro %}
{% macro length(list) %}cardinality({{ list }}){% endmacro %}
{% macro contains(list, id) %}array_contains({{ list }}, {{ id }}){% endmacro %}
{# A SELECT of some columns of `rows`, once per element of its list `items`. #}
{% macro spread(rows, columns, name, ids=false) %}
SELECT {{ (columns + ["%s(items) AS %s" % (sql.unnest, name)]) | join(", ") }} FROM {{ rows }}
{%- endmacro %}
{% set unnest = "unnest" %}
{% macro spread_ids(rows, columns, name) %}{{ sql.spread(rows, columns, name, ids=true) }}{% endmacro %}
{# A SELECT of each of the `rows`, for each `step` from 0 up to its count. #}
{% macro steps(rows, count) %}
SELECT {{ rows }}.*, generate_series(0, {{ sql.int(count) }} - 1) AS step FROM {{ rows }}
{%- endmacro %}

{# Among three tables or more. For a planner that guesses badly, it fixes the order as written. #}
{% set join = "JOIN" %}
{# For an ON to follow. Where joins run as written, it is the narrow table that should be looked up. #}
{% macro left_join(narrow, wide) %}{{ narrow }} LEFT JOIN {{ wide }}{% endmacro %}
{# Ends a subquery that must not be worked out again for each row that it is joined to. #}
{% set once = "" %}
{# Ends a FROM clause, keeping the rows that have no match. #}
{% macro anti_join(table, condition) %}
WHERE NOT EXISTS (SELECT 1 FROM {{ table }} WHERE {{ condition }})
{%- endmacro %}
{# A distinct positive number for each row. `keys` tell the rows apart, for engines that number in parts. #}
{% macro row_number(keys=none) %}row_number() OVER (){% endmacro %}
{# Whether pairs are worth sieving: only an engine that counts into arrays gains by it. #}
{% set sieves = false %}
{% macro count_pairs(baskets, min_count) %}
WITH anchored AS (
  {{ sql.spread(baskets, ["items"], "anchor", ids=true) }}
), paired AS (
  {{ sql.spread("anchored", ["anchor"], "partner", ids=true) }}
)
SELECT anchor, partner, count(*) AS support_count
FROM paired
WHERE partner < anchor
GROUP BY anchor, partner
HAVING count(*) >= {{ min_count }}
{%- endmacro %}
