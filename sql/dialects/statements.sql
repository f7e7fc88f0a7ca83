{# The statements around the stages, in standard SQL. contract.toml says what each is for. #}

{% set temporary = true %}
{% set atomic = false %}
{% set stops_at_errors = false %}
{% set views = false %}
{% set prefix_pattern = ".{1,54}" %}
{% set settings = {} %}
{% set has_catalog = true %}
{% set has_databases = true %}
{% set suits_dbt = true %}
{% set preamble = [] %}

{% macro create_table(table, select) %}
CREATE {{ "TEMP " if sql.temporary }}TABLE {{ table }} AS
{{ select }}{{ sql.then ~ sql.after_create(table) if sql.after_create(table) }}
{%- endmacro %}
{# The same, for rows from the user's tables. #}
{% macro copy_source(table, select) %}{{ sql.create_table(table, select) }}{% endmacro %}
{% macro after_create(table) %}{% endmacro %}
{% macro create_view(view, select) %}
CREATE TEMP VIEW {{ view }} AS
{{ select }}
{%- endmacro %}
{% macro drop_table(table) %}DROP TABLE IF EXISTS {{ table }}{% endmacro %}
{% macro drop_work(table) %}{{ sql.drop_table(table) }}{% endmacro %}
{% macro drop_works(tables) %}{% for table in tables %}{{ sql.drop_work(table) }}{{ sql.then }}{% endfor %}{% endmacro %}
{% macro drop_list(tables) %}{{ sql.drop_table(tables | batch(4) | map("join", ", ") | join(",\n  ")) }}{% endmacro %}
{% macro drop_view(view) %}DROP VIEW IF EXISTS {{ view }}{% endmacro %}
{% macro copy_table(copy, table) %}CREATE TABLE {{ copy }} AS SELECT * FROM {{ table }}{% endmacro %}
{% macro count_rows(table) %}SELECT count(*) FROM {{ table }}{% endmacro %}
{% macro all_rows(table) %}SELECT * FROM {{ table }}{% endmacro %}
{% macro no_rows(table) %}SELECT * FROM {{ table }} LIMIT 0{% endmacro %}
{% set kinds_by_type = {} %}
{% macro fetched_rows(table, columns, lists) %}{% endmacro %}
{% macro first_rows(rows) %}SELECT * FROM {{ rows }} LIMIT 200{% endmacro %}
{% macro get_setting(name) %}SHOW {{ name }}{% endmacro %}
{% macro set_setting(name, value) %}SET {{ name }} = {{ value }}{% endmacro %}

{# The catalog. A `schema` is a list of names, which is empty for the default schema. #}
{% macro current_schema() %}current_schema(){% endmacro %}
{% macro schema_name(schema) %}{{ sql.literal(schema[-1].text) if schema else sql.current_schema() }}{% endmacro %}
{% macro catalog_of(schema) %}{{ sql.quoted(schema[0].text) ~ "." if schema[1:] }}{% endmacro %}
{% macro stored_name(name) %}{{ name }}{% endmacro %}
{% macro quoted(name) %}{{ sql.identifier(name) }}{% endmacro %}
{% set exact_names = [] %}
{% macro is_named(column, name) %}{{ column }} = {{ name }}{% endmacro %}
{% macro columns_in(schema) %}
SELECT t.table_name AS table_name, CASE WHEN t.table_type = 'BASE TABLE' THEN c.column_name END AS column_name FROM {{ sql.catalog_of(schema) }}information_schema.tables AS t
LEFT JOIN {{ sql.catalog_of(schema) }}information_schema.columns AS c ON c.table_schema = t.table_schema AND c.table_name = t.table_name
WHERE t.table_schema = {{ sql.schema_name(schema) }}
{%- endmacro %}
{% macro user_relations() %}
SELECT table_schema, table_name, table_type = 'VIEW', table_schema = {{ sql.current_schema() }}
FROM information_schema.tables
WHERE lower(table_schema) NOT IN ('information_schema', 'mysql', 'performance_schema', 'sys', 'system')
ORDER BY 1, 2
{% endmacro %}
{% macro may_store(schema) %}{% endmacro %}

{# Puts each result's `work` table in the place of its `target`, and drops the `stale` tables.
   The first result is the one without which the others are not ours. #}
{% macro publish(results, stale, ready) %}{{ sql.replace_each(results, stale, ready) }}{% endmacro %}
{# The same for a client that may carry on after an error: without `ready`, it changes nothing. #}
{% macro guarded_publish(results, ready) %}{{ sql.publish(results, [], ready) }}{% endmacro %}

{% macro replace_each(results, stale, ready, clause="") %}
{% for result in results %}
CREATE OR REPLACE TABLE {{ result.target }}{{ clause }} AS
SELECT r.* FROM {{ result.work }} AS r CROSS JOIN {{ ready }} AS ready{{ sql.then }}
{% endfor %}
{% for table in stale %}
{{ sql.drop_table(table) }}{{ sql.then }}
{% endfor %}
{% endmacro %}
{% macro new_name(table) %}{{ table }}{% endmacro %}
{# For a moment a reader may find tables missing, but never those of two runs mixed. #}
{% macro rename_each(results, stale) %}
{% for table in stale + results | map(attribute="target") | reverse | list %}
{{ sql.drop_table(table) }}{{ sql.then }}
{% endfor %}
{% for result in results %}
ALTER TABLE {{ result.work }} RENAME TO {{ sql.new_name(result.target) }}{{ sql.then if not loop.last }}
{% endfor %}
{% endmacro %}
