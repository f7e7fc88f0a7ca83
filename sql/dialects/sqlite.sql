{% set title = "SQLite 3.38 or later" %}
{% set command = "sqlite3 -bail DATABASE < FILE" %}

{# In double quotes, a name that does not exist would pass for text. #}
{% macro identifier(name) %}`{{ name.replace("`", "``") }}`{% endmacro %}
{# As text, a REAL has only 15 digits, and some need 17 to stay apart. #}
{% macro _in_full(value) %}
CASE WHEN typeof({{ value }}) = 'real' AND {{ value }} <> CAST({{ value }} AS TEXT) + 0 THEN {{ caller("printf('%%!.17g', %s)" % value) }} ELSE {{ value }} END
{%- endmacro %}
{% macro text(value) %}CAST({% call(digits) _in_full(value) %}{{ digits }}{% endcall %} AS TEXT){% endmacro %}
{% macro same(a, b) %}{{ a }} IS {{ b }}{% endmacro %}
{% macro fail(message) %}json_extract('{}', {{ message }}){% endmacro %}

{% set only_64_bits = true %}
{% macro bigint(value) %}{{ sql.int(value) }}{% endmacro %}
{% macro wide(value) %}{{ value }}{% endmacro %}
{% macro infinity() %}9e999{% endmacro %}
{% macro now() %}CURRENT_TIMESTAMP{% endmacro %}
{# There is no hash function, so the last bytes of the ids must do. They only pick a sample. #}
{% macro hash(values) %}abs(CAST(substr(hex({{ values | join(" || ") }}), -8) AS INTEGER) / 3){% endmacro %}
{% macro least(values) %}min({{ values | join(", ") }}){% endmacro %}
{% macro greatest(values) %}max({{ values | join(", ") }}){% endmacro %}

{% macro bit(position) %}(1 << {{ position }}){% endmacro %}
{% macro any_bits(word) %}sum(DISTINCT {{ word }}){% endmacro %}
{# Adds up pairs of bits, then fours, then bytes. #}
{% macro popcount(word) %}
{% set pairs = "(%s - (%s >> 1 & 0x5555555555555555))" % (word, word) %}
(SELECT ((fours + (fours >> 4)) & 0x0F0F0F0F0F0F0F0F) % 255 FROM (SELECT ({{ pairs }} & 0x3333333333333333) + ({{ pairs }} >> 2 & 0x3333333333333333) AS fours))
{%- endmacro %}

{# Lists are JSON arrays. Before 3.44, only a window can sort what it gathers. #}
{% set sorts_in_windows = true %}
{% macro collect(value) %}json_group_array(DISTINCT {{ value }}){% endmacro %}
{% macro first_of(list) %}json_extract({{ list }}, '$[0]'){% endmacro %}
{% macro sorted_list(value, order=none) %}json_group_array({% call(digits) _in_full(value) %}json({{ digits }}){% endcall %}){% endmacro %}
{% macro length(list) %}json_array_length({{ list }}){% endmacro %}
{% macro contains(list, id) %}{{ id }} IN (SELECT value FROM json_each({{ list }})){% endmacro %}
{# The user's columns are qualified, since json_each has its own id, key, value and more. #}
{% macro spread(rows, columns, name, ids=false) %}
{% if ids %}
SELECT {{ (columns + ["%s AS %s" % (sql.int("element.value"), name)]) | join(", ") }} FROM {{ rows }} CROSS JOIN json_each(items) AS element
{%- else %}
SELECT {% for column in columns %}listed.{{ column }} AS {{ column }}, {% endfor %}element.value AS {{ name }} FROM (SELECT * FROM {{ rows }}) AS listed CROSS JOIN json_each(listed.items) AS element
{%- endif %}
{% endmacro %}
{% macro steps(rows, count) %}
SELECT {{ rows }}.*, element.key AS step
FROM {{ rows }} CROSS JOIN json_each('[0' || replace(hex(zeroblob({{ count }} - 1)), '00', ',0') || ']') AS element
{%- endmacro %}
{% set join = "CROSS JOIN" %}
{# With an offset, a subquery is stored and can get an index. #}
{% set once = " LIMIT -1 OFFSET 0" %}
{# A join gets an index made for it, and NOT EXISTS does not. #}
{% macro anti_join(table, condition) %}
LEFT JOIN {{ table }} ON {{ condition }} WHERE {{ condition.split()[0] }} IS NULL
{%- endmacro %}

{% set has_databases = false %}
{% set suits_dbt = false %}
{% set atomic = true %}
{% set prefix_pattern = ".+" %}
{% set settings = {"temp.cache_size": "-200000", "busy_timeout": "60000"} %}
{% macro get_setting(name) %}PRAGMA {{ name }}{% endmacro %}
{% macro set_setting(name, value) %}PRAGMA {{ name }} = {{ value }}{% endmacro %}
{% macro drop_works(tables) %}
{% for some in tables | batch(3) %}{% for table in some %}{{ "; " if not loop.first }}{{ sql.drop_work(table) }}{% endfor %}{{ sql.then }}{% endfor %}
{% endmacro %}
{% macro after_create(table) %}ANALYZE {{ table }}{% endmacro %}

{% macro is_named(column, name) %}lower({{ column }}) = lower({{ name }}){% endmacro %}
{% macro columns_in(schema) %}
SELECT t.name AS table_name, c.name AS column_name
FROM pragma_table_list AS t LEFT JOIN pragma_table_info(iif(t.type = 'table', t.name, ''), t.schema) AS c
WHERE lower(t.schema) = lower({{ sql.schema_name(schema) }})
{%- endmacro %}
{% macro current_schema() %}'main'{% endmacro %}
{% macro user_relations() %}
SELECT schema, name, type = 'view', schema IN ('main', 'temp') FROM pragma_table_list
WHERE name NOT LIKE 'sqlite!_%' ESCAPE '!' AND type <> 'shadow'
ORDER BY 1, 2
{% endmacro %}

{% macro publish(results, stale, ready) %}
BEGIN IMMEDIATE{{ sql.then }}
{% for table in results | map(attribute="target") | list + stale %}
{{ sql.drop_table(table) }}{{ sql.then }}
{% endfor %}
{% for result in results %}
{{ sql.copy_table(result.target, result.work) }}{{ sql.then }}
{% endfor %}
COMMIT
{%- endmacro %}

{# An error does not end a transaction here, but breaking a constraint can. #}
{% macro _expect(count, results) %}
INSERT OR ROLLBACK INTO sqlapriori_work_gate
SELECT count(*) = {{ count }} FROM pragma_table_list
WHERE schema COLLATE NOCASE = {{ sql.schema_name(results[0].schema) }} AND name COLLATE NOCASE IN ({{ results | map(attribute="name") | join(", ") }})
{%- endmacro %}
{% macro guarded_publish(results, ready) %}
-- The gate rolls the transaction back unless every table was dropped, and then every table made.
CREATE TEMP TABLE IF NOT EXISTS sqlapriori_work_gate (passed CHECK (passed)){{ sql.then }}
BEGIN IMMEDIATE{{ sql.then }}
-- Should the database be busy, this still opens a transaction.
SAVEPOINT sqlapriori{{ sql.then }}
{% for result in results %}
{{ sql.drop_table(result.target) }}{{ sql.then }}
{% endfor %}
{{ _expect(0, results) }}{{ sql.then }}
{% for result in results %}
CREATE TABLE {{ result.target }} AS SELECT r.* FROM {{ result.work }} AS r CROSS JOIN {{ ready }}{{ sql.then }}
{% endfor %}
{{ _expect(results | length, results) }}{{ sql.then }}
COMMIT{{ sql.then }}
DROP TABLE sqlapriori_work_gate
{%- endmacro %}
