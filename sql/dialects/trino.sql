{% set title = "Trino" %}
{% set command = "trino --catalog CATALOG --schema SCHEMA --file FILE" %}

{% macro fail(message) %}{{ sql.int("fail(%s)" % message) }}{% endmacro %}
{% macro infinity() %}infinity(){% endmacro %}
{% macro now() %}CAST(CURRENT_TIMESTAMP AS TIMESTAMP(3)){% endmacro %}
{% macro hash(values) %}crc32(to_utf8(json_format(CAST(ROW({{ values | join(", ") }}) AS JSON)))){% endmacro %}

{% macro bit(position) %}bitwise_left_shift(BIGINT '1', {{ sql.int(position) }}){% endmacro %}
{% macro bit_and(a, b) %}bitwise_and({{ a }}, {{ b }}){% endmacro %}
{% macro bit_or(a, b) %}bitwise_or({{ a }}, {{ b }}){% endmacro %}
{% macro any_bits(word) %}bitwise_or_agg({{ word }}){% endmacro %}
{% macro popcount(word) %}bit_count({{ word }}, 64){% endmacro %}

{% macro collect(value) %}array_distinct(array_agg({{ value }})){% endmacro %}
{% macro spread(rows, columns, name, ids=false) %}
SELECT {{ (columns + [name]) | join(", ") }} FROM {{ rows }} CROSS JOIN UNNEST(items) AS element ({{ name }})
{%- endmacro %}
{# A sequence has at most 10,000 numbers. #}
{% macro steps(rows, count) %}
SELECT {{ rows }}.*, 100 * hundred + unit AS step
FROM {{ rows }}
CROSS JOIN UNNEST(sequence(0, {{ sql.bigint(count) }} / 100)) AS hundreds (hundred)
CROSS JOIN UNNEST(sequence(0, least(99, {{ sql.bigint(count) }}))) AS units (unit)
WHERE 100 * hundred + unit < {{ count }}
{%- endmacro %}

{% set temporary = false %}
{% macro current_schema() %}current_schema{% endmacro %}
{% macro publish(results, stale, ready) %}{{ sql.rename_each(results, stale) }}{% endmacro %}
{% macro guarded_publish(results, ready) %}
{% set swaps = sql.rename_each(results, []).split(sql.then) %}
-- A failed transaction refuses to prepare these statements, and then they cannot run.
START TRANSACTION READ ONLY{{ sql.then }}
SELECT * FROM {{ ready }}{{ sql.then }}
{% for swap in swaps %}
PREPARE sqlapriori_{{ loop.index }} FROM {{ swap | trim }}{{ sql.then }}
{% endfor %}
ROLLBACK{{ sql.then }}
{% for swap in swaps %}
EXECUTE sqlapriori_{{ loop.index }}{{ sql.then }}
DEALLOCATE PREPARE sqlapriori_{{ loop.index }}{{ sql.then }}
{% endfor %}
{% endmacro %}
