{% set title = "ClickHouse" %}
{% set command = "clickhouse-client --database DATABASE --queries-file FILE" %}

{% macro identifier(name) %}`{{ name.replace("\\", "\\\\").replace("`", "\\`") }}`{% endmacro %}
{% macro literal(text) %}{{ sql.backslashed(text) }}{% endmacro %}
{% macro text(value) %}toString({{ value }}){% endmacro %}
{% macro same(a, b) %}isNotDistinctFrom({{ a }}, {{ b }}){% endmacro %}

{% macro int(value) %}toInt32({{ value }}){% endmacro %}
{% macro bigint(value) %}{{ "CAST(NULL AS Nullable(Int64))" if value == "NULL" else "toInt64(%s)" % value }}{% endmacro %}
{% macro double(value) %}{{ "CAST(NULL AS Nullable(Float64))" if value == "NULL" else "toFloat64(%s)" % value }}{% endmacro %}
{% macro wide(value) %}toInt256({{ value }}){% endmacro %}
{% macro div(a, b) %}intDiv({{ a }}, {{ b }}){% endmacro %}
{% macro infinity() %}inf{% endmacro %}
{% macro now() %}now(){% endmacro %}
{% macro hash(values) %}cityHash64({{ values | join(", ") }}){% endmacro %}
{% macro row_number(keys=none) %}toInt64(row_number() OVER ()){% endmacro %}

{% macro bit(position) %}bitShiftLeft(toInt64(1), toInt64({{ position }})){% endmacro %}
{% macro bit_and(a, b) %}bitAnd({{ a }}, {{ b }}){% endmacro %}
{% macro any_bits(word) %}groupBitOr({{ word }}){% endmacro %}
{% macro popcount(word) %}bitCount({{ word }}){% endmacro %}

{% macro collect(value) %}groupUniqArray({{ value }}){% endmacro %}
{% macro sorted_list(value, order=none) %}
{{ "arraySort((x, y) -> y, groupArray(%s), groupArray(%s))" % (value, order) if order else "arraySort(groupArray(%s))" % value }}
{%- endmacro %}
{% macro length(list) %}length({{ list }}){% endmacro %}
{% macro contains(list, id) %}has({{ list }}, {{ id }}){% endmacro %}
{% set unnest = "arrayJoin" %}
{% macro steps(rows, count) %}SELECT *, arrayJoin(range(toUInt32({{ count }}))) AS step FROM {{ rows }}{% endmacro %}
{% macro anti_join(table, condition) %}LEFT ANTI JOIN {{ table }} ON {{ condition }}{% endmacro %}

{% set has_databases = false %}
{% set suits_dbt = false %}
{% set temporary = false %}
{% set _engine = " ENGINE = MergeTree ORDER BY tuple()" %}
{# With OR REPLACE, a failure leaves no half-filled table. The settings make outer joins, aliases
   and unions behave as in standard SQL, also for a client that has no session. #}
{% macro create_table(table, select) %}
CREATE OR REPLACE TABLE {{ table }}{{ _engine }} AS SELECT * FROM (
{{ select }}
) SETTINGS join_use_nulls = 1, prefer_column_name_to_alias = 1, use_variant_as_common_type = 0
{%- endmacro %}
{% macro drop_table(table) %}DROP TABLE IF EXISTS {{ table }} SYNC{% endmacro %}
{% macro drop_works(tables) %}{{ sql.drop_list(tables) }}{% endmacro %}
{% macro current_schema() %}currentDatabase(){% endmacro %}
{% macro publish(results, stale, ready) %}{{ sql.replace_each(results, stale, ready, _engine) }}{% endmacro %}
{# A product of decimals keeps their width, and overflows. As a sum of one, a number of any type is wide. #}
{% macro amount(value) %}initializeAggregation('sum', {{ value }}){% endmacro %}
