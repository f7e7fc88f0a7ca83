{% set title = "Trino" %}
{% set command = "trino --catalog CATALOG --schema SCHEMA --file FILE" %}

{% macro fail(message) %}{{ sql.int("fail(%s)" % message) }}{% endmacro %}
{% macro infinity() %}infinity(){% endmacro %}
{% macro now() %}CAST(CURRENT_TIMESTAMP AS TIMESTAMP(3)){% endmacro %}
{% macro hash(values) %}crc32(to_utf8(json_format(CAST(ROW({{ values | join(", ") }}) AS JSON)))){% endmacro %}

{% macro bit(position) %}bitwise_left_shift(BIGINT '1', {{ sql.int(position) }}){% endmacro %}
{% macro bit_and(a, b) %}bitwise_and({{ a }}, {{ b }}){% endmacro %}
{% macro any_bits(word) %}bitwise_or_agg({{ word }}){% endmacro %}
{% macro popcount(word) %}bit_count({{ word }}, 64){% endmacro %}

{% macro collect(value) %}array_distinct(array_agg({{ value }})){% endmacro %}
{% macro contains(list, id) %}contains({{ list }}, {{ id }}){% endmacro %}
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
{% macro stored_name(name) %}{{ name.lower() }}{% endmacro %}
{% macro current_schema() %}current_schema{% endmacro %}
{% macro publish(results, stale, ready) %}{{ sql.rename_each(results, stale) }}{% endmacro %}
{# No DROP can be made to depend on `ready`, so the old tables step aside, and return if need be. #}
{% macro guarded_publish(results, ready) %}
{% for result in results %}
{{ sql.drop_table(result.work ~ "_new") }}{{ sql.then }}
{{ sql.drop_table(result.work ~ "_old") }}{{ sql.then }}
CREATE TABLE {{ result.work }}_new AS SELECT r.* FROM {{ result.work }} AS r CROSS JOIN {{ ready }}{{ sql.then }}
{% endfor %}
{% for result in results | reverse %}
ALTER TABLE IF EXISTS {{ result.target }} RENAME TO {{ result.work }}_old{{ sql.then }}
{% endfor %}
{% for result in results %}
ALTER TABLE {{ result.work }}_new RENAME TO {{ result.target }}{{ sql.then }}
{% endfor %}
-- Only for a client that has carried on after an error: put the earlier tables back.
{% for result in results %}
CREATE TABLE IF NOT EXISTS {{ result.target }} AS SELECT * FROM {{ result.work }}_old{{ sql.then }}
{{ sql.drop_table(result.work ~ "_old") }}{{ sql.then }}
{% endfor %}
{% endmacro %}
