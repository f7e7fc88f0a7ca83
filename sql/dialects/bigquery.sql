{% set title = "BigQuery" %}
{% set command = "bq query --use_legacy_sql=false --dataset_id=DATASET < FILE" %}

{% macro identifier(name) %}`{{ sql.backslashed(name)[1:-1].replace("`", "\\`") }}`{% endmacro %}
{% macro literal(text) %}{{ sql.backslashed(text) }}{% endmacro %}
{% macro text(value) %}CAST({{ value }} AS STRING){% endmacro %}
{# An outer join needs an equality. #}
{% macro same(a, b) %}to_json_string({{ a }}) = to_json_string({{ b }}){% endmacro %}
{% macro fail(message) %}error({{ message }}){% endmacro %}

{% macro int(value) %}CAST({{ value }} AS INT64){% endmacro %}
{% macro bigint(value) %}{{ sql.int(value) }}{% endmacro %}
{% macro double(value) %}CAST({{ value }} AS FLOAT64){% endmacro %}
{% macro wide(value) %}CAST({{ value }} AS BIGNUMERIC){% endmacro %}
{% macro div(a, b) %}div({{ a }}, {{ b }}){% endmacro %}
{% macro mod(a, b) %}mod({{ a }}, {{ b }}){% endmacro %}
{% macro now() %}current_datetime(){% endmacro %}
{% macro hash(values) %}abs(mod(farm_fingerprint(to_json_string(STRUCT({{ values | join(", ") }}))), 2147483647)){% endmacro %}
{# A window without a partition runs on one worker, so the rows are numbered in 1,024 parts. #}
{% macro row_number(keys=none) %}
{% set part = "mod(%s, 1024)" % sql.hash(keys) if keys %}
{{ "(1024 * row_number() OVER (PARTITION BY %s) - %s)" % (part, part) if keys else "row_number() OVER ()" }}
{%- endmacro %}
{% macro bit(position) %}(1 << {{ position }}){% endmacro %}

{% macro length(list) %}array_length({{ list }}){% endmacro %}
{% macro contains(list, id) %}{{ id }} IN UNNEST({{ list }}){% endmacro %}
{% macro first_of(list) %}{{ list }}[OFFSET(0)]{% endmacro %}
{% macro spread(rows, columns, name, ids=false) %}
SELECT {{ (columns + [name]) | join(", ") }} FROM {{ rows }} CROSS JOIN UNNEST(items) AS {{ name }}
{%- endmacro %}
{% macro steps(rows, count) %}
SELECT {{ rows }}.*, step FROM {{ rows }} CROSS JOIN UNNEST(generate_array(0, {{ sql.int(count) }} - 1)) AS step
{%- endmacro %}

{% set stops_at_errors = true %}
{% macro create_table(table, select) %}
CREATE OR REPLACE TEMP TABLE {{ table }} AS
{{ select }}
{%- endmacro %}
{% macro drop_work(table) %}DROP TABLE IF EXISTS _SESSION.{{ table }}{% endmacro %}
{# A dataset may be set to ignore letter case. #}
{% macro is_named(column, name) %}lower({{ column }}) = lower({{ name }}){% endmacro %}
{% macro columns_in(schema) %}
{% set views %}{% for name in schema %}{{ sql.quoted(name.text) }}.{% endfor %}INFORMATION_SCHEMA{% endset %}
SELECT table_name, if(table_type = 'BASE TABLE', column_name, NULL) AS column_name
FROM {{ views }}.TABLES LEFT JOIN {{ views }}.COLUMNS USING (table_name)
{%- endmacro %}
{# Any other LIMIT is billed as the whole table. This gives one row, of NULLs and empty lists, so
   the driver's names of the types tell the other kinds. #}
{% macro first_rows(rows) %}
SELECT described.* FROM (SELECT 1) LEFT JOIN (SELECT * FROM {{ rows }} LIMIT 0) AS described ON true
{%- endmacro %}
{% set kinds_by_type = {
  "STRING": {"other": "text"},
  "INTEGER": {"other": "integer"},
  "FLOAT": {"other": "float"},
  "NUMERIC": {"other": "decimal"},
  "BIGNUMERIC": {"other": "decimal"},
  "BOOLEAN": {"other": "boolean"},
  "DATE": {"other": "time"},
  "DATETIME": {"other": "time"},
  "TIMESTAMP": {"other": "time"},
  "RECORD": {"other": "nested"},
} %}
{% macro user_relations() %}
SELECT table_schema, table_name, table_type = 'VIEW', true FROM INFORMATION_SCHEMA.TABLES ORDER BY 1, 2
{% endmacro %}
