{% set title = "MySQL 8.0.23 or later" %}
{% set command = "mysql DATABASE < FILE" %}

{# The only collation under which all different texts differ. #}
{% set _exact = "utf8mb4_0900_bin" %}
{% macro identifier(name) %}`{{ name.replace("`", "``") }}`{% endmacro %}
{% macro literal(text) %}'{{ text.replace("\\", "\\\\").replace("'", "''") }}'{% endmacro %}
{% macro text(value) %}CAST({{ value }} AS CHAR CHARSET utf8mb4) COLLATE {{ _exact }}{% endmacro %}
{% macro concat(parts) %}concat({{ parts | join(", ") }}){% endmacro %}
{% macro same(a, b) %}{{ a }} <=> {{ b }}{% endmacro %}

{% macro int(value) %}CAST({{ value }} AS SIGNED){% endmacro %}
{% macro bigint(value) %}{{ sql.int(value) }}{% endmacro %}
{% macro div(a, b) %}{{ sql.term(a) }} DIV {{ b }}{% endmacro %}
{% macro infinity() %}NULL{% endmacro %}
{% macro now() %}now(){% endmacro %}
{% macro hash(values) %}crc32(concat_ws(',', {{ values | join(", ") }})){% endmacro %}

{# Lists are JSON arrays. #}
{% macro _array(elements) %}CAST(concat('[', group_concat({{ elements }}), ']') AS JSON){% endmacro %}
{% macro collect(value) %}{{ _array("DISTINCT %s" % value) }}{% endmacro %}
{% macro first_of(list) %}json_unquote(json_extract({{ list }}, '$[0]')){% endmacro %}
{% macro sorted_list(value, order=none) %}
{{ _array("json_extract(json_array(%s), '$[0]') ORDER BY %s" % (value, order or value)) }}
{%- endmacro %}
{% macro length(list) %}json_length({{ list }}){% endmacro %}
{% macro contains(list, id) %}{{ id }} MEMBER OF ({{ list }}){% endmacro %}
{% macro spread(rows, columns, name, ids=false) %}
SELECT {{ (columns + ["element.%s AS %s" % (name, name)]) | join(", ") }} FROM {{ rows }} CROSS JOIN json_table(CAST(items AS JSON), '$[*]' COLUMNS ({{ name }} {{ "INT" if ids else "VARCHAR(700) CHARSET utf8mb4" }} PATH '$' ERROR ON ERROR)) AS element
{%- endmacro %}
{% set once = " LIMIT %d" % (2 ** 63 - 1) %}
{% macro spread_ids(rows, columns, name) %}{{ sql.spread(rows, columns, name, ids=true) }}{{ sql.once }}{% endmacro %}
{% macro steps(rows, count) %}
SELECT {{ rows }}.*, element.ordinal - 1 AS step
FROM {{ rows }} CROSS JOIN json_table(concat('[0', repeat(',0', {{ count }} - 1), ']'), '$[*]' COLUMNS (ordinal FOR ORDINALITY)) AS element
{%- endmacro %}
{% set join = "STRAIGHT_JOIN" %}

{# A temporary table cannot be joined to itself. #}
{% set temporary = false %}
{% set has_databases = false %}
{% set suits_dbt = false %}
{% set atomic = true %}
{% set preamble = ["SET NAMES utf8mb4"] %}
{# Strict mode turns a failed check, or a list that is cut short, into an error. Under
   REPEATABLE READ, copying the source would lock its rows against writers. #}
{% set settings = {
  "sql_mode": "STRICT_ALL_TABLES",
  "transaction_isolation": "READ-COMMITTED",
  "group_concat_max_len": 1000000000,
  "join_buffer_size": 268435456,
  "sort_buffer_size": 67108864,
  "tmp_table_size": 1000000000,
} %}
{% macro get_setting(name) %}SELECT @@SESSION.{{ name }}{% endmacro %}
{# A server may require a primary key. SELECT * does not show this one. #}
{% set _key = "(sqlapriori_key BIGINT AUTO_INCREMENT INVISIBLE PRIMARY KEY)" %}
{% macro create_table(table, select) %}
CREATE TABLE {{ table }} {{ _key }} AS
{{ select }}
{%- endmacro %}
{# The copy gets its name only once its text compares exactly. #}
{% macro copy_source(table, select) %}
{{ sql.drop_table(table ~ "_draft") }}{{ sql.then }}
{{ sql.create_table(table ~ "_draft", select) }}{{ sql.then }}
ALTER TABLE {{ table }}_draft CONVERT TO CHARACTER SET utf8mb4 COLLATE {{ _exact }}, RENAME TO {{ table }}
{%- endmacro %}
{% macro drop_work(table) %}{{ sql.drop_table("%s, %s_draft" % (table, table)) }}{% endmacro %}
{% macro drop_works(tables) %}{{ sql.drop_list(tables) }}{% endmacro %}
{% macro current_schema() %}database(){% endmacro %}

{# One RENAME is all or nothing, and it needs every table that it names. #}
{% macro publish(results, stale, ready) %}
{% set old %}{% for result in results %}{{ result.work }}_old, {% endfor %}{{ ready }}_old{% endset %}
{{ sql.drop_table(old) }}{{ sql.then }}
{% for result in results %}
CREATE TABLE IF NOT EXISTS {{ result.target }} {{ _key }} AS SELECT r.* FROM {{ result.work }} AS r CROSS JOIN {{ ready }} LIMIT 0{{ sql.then }}
{% endfor %}
RENAME TABLE
{% for result in results %}
  {{ result.target }} TO {{ result.work }}_old, {{ result.work }} TO {{ result.target }},
{% endfor %}
  {{ ready }} TO {{ ready }}_old{{ sql.then }}
{{ sql.drop_table(([old] + stale) | join(", ")) }}
{%- endmacro %}
