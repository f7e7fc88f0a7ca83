{% set title = "PostgreSQL 14 or later" %}
{% set command = "psql -v ON_ERROR_STOP=1 -d DATABASE -f FILE" %}

{% macro literal(text) %}{{ "E" if "\\" in text }}'{{ text.replace("\\", "\\\\").replace("'", "''") }}'{% endmacro %}
{# Unlike IS NOT DISTINCT FROM, this can be hashed. #}
{% macro same(a, b) %}ARRAY[{{ a }}] = ARRAY[{{ b }}]{% endmacro %}
{# Text gets the collation, and other types ignore it. #}
{% macro in_order(value) %}coalesce({{ value }}, NULL COLLATE "C"){% endmacro %}
{% macro double(value) %}CAST({{ value }} AS DOUBLE PRECISION){% endmacro %}
{# An underflow is an error. #}
{% macro exp(value) %}exp(greatest({{ value }}, -744)){% endmacro %}
{% macro hash(values) %}abs({{ sql.bigint("hashtext(concat_ws(',', %s))" % values | join(", ")) }}){% endmacro %}
{% macro bit(position) %}({{ sql.bigint(1) }} << {{ sql.int(position) }}){% endmacro %}
{% macro popcount(word) %}bit_count(CAST({{ word }} AS BIT(64))){% endmacro %}

{% set atomic = true %}
{# Compiling a stage takes longer than it saves. #}
{% set settings = {"work_mem": "256MB", "jit": "off"} %}
{% macro get_setting(name) %}SHOW {{ name }}{% endmacro %}
{% macro after_create(table) %}ANALYZE {{ table }}{% endmacro %}

{% macro columns_in(schema) %}
SELECT relname AS table_name, attname AS column_name
FROM pg_attribute JOIN pg_class ON pg_class.oid = attrelid JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE nspname = {{ sql.schema_name(schema) }}
{%- endmacro %}
{% macro user_relations() %}
SELECT nspname, relname, relkind IN ('v', 'm'), nspname = current_schema() OR relnamespace = pg_my_temp_schema()
FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition
  AND nspname NOT IN ('pg_catalog', 'information_schema') AND NOT pg_is_other_temp_schema(relnamespace)
ORDER BY 1, 2
{% endmacro %}
{% macro may_store(schema) %}SELECT has_schema_privilege({{ sql.schema_name(schema) }}, 'CREATE'){% endmacro %}

{% macro publish(results, stale, ready) %}
{% set block %}

BEGIN
  PERFORM FROM {{ ready }};
  -- Wait for any other run, and touch no namesake further along the search path.
  PERFORM pg_advisory_xact_lock(hashtext('sqlapriori'));
  PERFORM set_config('search_path', quote_ident(coalesce(current_schema(), 'public')), true);
  DROP TABLE IF EXISTS {{ (results | map(attribute="target") | list + stale) | join(", ") }};
{% for result in results %}
  {{ sql.copy_table(result.target, result.work) }};
{% endfor %}
END
{% endset %}
DO {{ sql.literal(block) if "$$" in block else "$$" ~ block ~ "$$" }}
{%- endmacro %}
