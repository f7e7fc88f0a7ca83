{% set title = "DuckDB" %}
{% set command = "duckdb -bail DATABASE < FILE" %}

{% set sieves = true %}
{% macro fail(message) %}error({{ message }}){% endmacro %}
{% macro wide(value) %}CAST({{ value }} AS HUGEINT){% endmacro %}
{% macro div(a, b) %}{{ sql.term(a) }} // {{ b }}{% endmacro %}
{% macro indicator(condition) %}CAST({{ condition }} AS INTEGER){% endmacro %}
{% macro below(value, bound) %}CAST({{ value }} AS UINTEGER) % {{ bound }}{% endmacro %}
{% macro popcount(word) %}CAST(bit_count({{ word }}) AS SMALLINT){% endmacro %}
{% macro hash(values) %}hash({{ values | join(", ") }}){% endmacro %}

{# Several times faster than list(DISTINCT), list_distinct() and list(ORDER BY). #}
{% macro collect(value) %}array_agg({{ value }}){% endmacro %}
{% macro distinct_list(list, unless=none) %}CASE {{ "WHEN %s THEN %s " % (unless, list) if unless }}WHEN len({{ list }}) > 200 THEN list_distinct({{ list }}) ELSE [x FOR x, i IN {{ list }} IF list_position({{ list }}, x) = i] END{% endmacro %}
{% macro sorted_list(value, order=none) %}
{{ "list(%s ORDER BY %s)" % (value, order) if order else "list_sort(list(%s))" % value }}
{%- endmacro %}
{% macro each_of(list, name, value) %}[{{ value }} FOR {{ name }} IN {{ list }}]{% endmacro %}
{% macro unsigned(value) %}CAST({{ value }} AS UINTEGER){% endmacro %}
{% macro length(list) %}len({{ list }}){% endmacro %}
{% macro steps(rows, count) %}SELECT *, unnest(range({{ sql.bigint(count) }})) AS step FROM {{ rows }}{% endmacro %}
{% macro anti_join(table, condition) %}ANTI JOIN {{ table }} ON {{ condition }}{% endmacro %}
{% macro left_join(narrow, wide) %}{{ wide }} RIGHT JOIN {{ narrow }}{% endmacro %}

{% set views = true %}
{% macro is_named(column, name) %}lower({{ column }}) = lower({{ name }}){% endmacro %}
{% macro columns_in(schema) %}
SELECT table_name, CASE WHEN table_oid IN (SELECT table_oid FROM duckdb_tables()) THEN column_name END AS column_name FROM duckdb_columns()
WHERE lower(database_name) = lower({{ sql.literal(schema[0].text) if schema[1:] else "current_database()" }}) AND lower(schema_name) = lower({{ sql.schema_name(schema) }})
{%- endmacro %}
{% macro guarded_publish(results, ready) %}
BEGIN TRANSACTION{{ sql.then }}
{% if results[0].schema %}
{{ sql.create_schema(sql.catalog_of(results[0].schema) ~ sql.quoted(results[0].schema[-1].text)) }}{{ sql.then }}
{% endif %}
{{ sql.replace_each(results, [], ready) }}
COMMIT
{%- endmacro %}

{# Statements of a live run #}
{% macro insert(table, select) %}INSERT INTO {{ table }} {{ select }}{% endmacro %}
{% macro temp_copy(copy, table) %}CREATE TEMP TABLE {{ copy }} AS FROM {{ table }}{% endmacro %}
{% macro view_of(view, table) %}CREATE TEMP VIEW {{ view }} AS FROM {{ table }}{% endmacro %}
{% macro create_schema(name) %}CREATE SCHEMA IF NOT EXISTS {{ name }}{% endmacro %}
{% macro attach(path, name) %}ATTACH {{ path }} AS {{ name }} (TYPE duckdb, READ_WRITE){% endmacro %}
{% macro attach_read_only(path, name) %}ATTACH {{ path }} AS {{ name }} (TYPE duckdb, READ_ONLY){% endmacro %}
{% macro attach_new(path, name) %}ATTACH {{ path }} AS {{ name }} (READ_WRITE, STORAGE_VERSION 'v1.0.0'){% endmacro %}
{% macro detach(name) %}DETACH {{ name }}{% endmacro %}
{% macro use(name) %}USE {{ name }}{% endmacro %}
{% macro describe(rows) %}DESCRIBE SELECT * FROM {{ rows }}{% endmacro %}
{% macro get_setting(name) %}SELECT current_setting({{ name }}){% endmacro %}
{% macro reset_setting(name) %}RESET {{ name }}{% endmacro %}
{% macro set_setting(name, value) %}SET {{ name }} = {{ value }}{% endmacro %}
{% macro transaction_id() %}SELECT txid_current(){% endmacro %}
{% macro current_names() %}SELECT current_database(), current_schema(){% endmacro %}
{% macro is_read_only(name) %}SELECT readonly FROM duckdb_databases() WHERE database_name = {{ name }}{% endmacro %}
{% macro schemas() %}SELECT database_name, schema_name FROM duckdb_schemas() WHERE database_name NOT IN ('system', 'temp'){% endmacro %}
{% macro relations() %}
SELECT database_name, schema_name, table_name, false FROM duckdb_tables()
UNION ALL
SELECT database_name, schema_name, view_name, true FROM duckdb_views() WHERE NOT internal
ORDER BY ALL
{% endmacro %}
