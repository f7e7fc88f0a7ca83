{# What the stages ask of an engine, in standard SQL. An engine's file holds only what differs. #}

{# Names and text #}
{% macro identifier(name) %}"{{ name.replace('"', '""') }}"{% endmacro %}
{% macro literal(text) %}'{{ text.replace("'", "''") }}'{% endmacro %}
{% macro text(value) %}CAST({{ value }} AS VARCHAR){% endmacro %}
{% macro concat(parts) %}{{ parts | join(" || ") }}{% endmacro %}
{% macro same(a, b) %}{{ a }} IS NOT DISTINCT FROM {{ b }}{% endmacro %}

{# Numbers #}
{% macro int(value) %}CAST({{ value }} AS INTEGER){% endmacro %}
{% macro bigint(value) %}CAST({{ value }} AS BIGINT){% endmacro %}
{% macro double(value) %}CAST({{ value }} AS DOUBLE){% endmacro %}
{% macro wide(value) %}CAST({{ value }} AS DECIMAL(38, 0)){% endmacro %}
{% macro div(a, b) %}({{ a }}) / {{ b }}{% endmacro %}
{% macro mod(a, b) %}({{ a }}) % {{ b }}{% endmacro %}
{% macro indicator(condition) %}CASE WHEN {{ condition }} THEN 1 ELSE 0 END{% endmacro %}
{% macro infinity() %}{{ sql.double("'Infinity'") }}{% endmacro %}
{% macro now() %}CAST(CURRENT_TIMESTAMP AS TIMESTAMP){% endmacro %}
{# A count times a constant, without overflow: counts stay below 2^39. #}
{% macro times(count, factor) %}
{{ count if factor < 2 ** 24 else sql.wide(count) }}{{ " * %d" % factor if factor != 1 }}
{%- endmacro %}
{# A value known to lie from 0 up to the bound, for planners that can use the fact. #}
{% macro below(value, bound) %}{{ value }}{% endmacro %}

{# Bits. A word is a BIGINT with its sign bit unused. #}
{% set word_bits = 63 %}
{% macro bit(position) %}({{ sql.bigint(1) }} << {{ position }}){% endmacro %}
{% macro bit_and(a, b) %}({{ a }} & {{ b }}){% endmacro %}
{% macro bit_or(a, b) %}({{ a }} | {{ b }}){% endmacro %}
{% macro any_bits(word) %}bit_or({{ word }}){% endmacro %}
{% macro popcount(word) %}bit_count({{ word }}){% endmacro %}

{# Lists. `distinct_list` gives the finished value of a `collect`. #}
{% macro collect(value) %}array_agg({{ value }}){% endmacro %}
{% macro distinct_list(list) %}{{ list }}{% endmacro %}
{% macro sorted_list(value, order=none) %}array_agg({{ value }} ORDER BY {{ order or value }}){% endmacro %}
{% macro length(list) %}cardinality({{ list }}){% endmacro %}
{# A SELECT of some columns of `rows`, once per element of its list `items`. #}
{% macro spread(rows, columns, name) %}
SELECT {{ (columns + ["unnest(items) AS " ~ name]) | join(", ") }} FROM {{ rows }}
{%- endmacro %}

{# Ends a FROM clause, keeping the rows that have no match. #}
{% macro anti_join(table, condition) %}
WHERE NOT EXISTS (SELECT 1 FROM {{ table }} WHERE {{ condition }})
{%- endmacro %}
{% macro row_number() %}row_number() OVER (){% endmacro %}

{# Statements #}
{% macro create_table(table, select) %}
CREATE TEMP TABLE {{ table }} AS
{{ select }}
{%- endmacro %}
{% macro create_view(view, select) %}
CREATE TEMP VIEW {{ view }} AS
{{ select }}
{%- endmacro %}
{% macro drop_table(table) %}DROP TABLE IF EXISTS {{ table }}{% endmacro %}
{% macro drop_view(view) %}DROP VIEW IF EXISTS {{ view }}{% endmacro %}
{% macro copy_table(copy, table) %}CREATE TABLE {{ copy }} AS SELECT * FROM {{ table }}{% endmacro %}
