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

{% macro collect(value) %}array_agg(DISTINCT {{ value }} ORDER BY {{ value }}){% endmacro %}
{% macro count_pairs(baskets, min_count) %}
-- One anchor at a time, the counts stay in the processor's cache. Its partners in a basket are the
-- items before it; they are gathered as text, since arrays of different lengths do not stack.
WITH anchors AS (
  SELECT items[place] AS anchor, array_agg(CAST(items[:place - 1] AS TEXT)) AS partners
  FROM (SELECT items, generate_series(2, cardinality(items)) AS place FROM {{ baskets }}) AS placed
  GROUP BY 1
)
SELECT anchor, partner, support_count
FROM anchors CROSS JOIN LATERAL (
  SELECT partner, count(*) AS support_count
  FROM (SELECT unnest(CAST(unnest(partners) AS INTEGER[])) AS partner) AS paired
  GROUP BY partner
  HAVING count(*) >= {{ min_count }}
) AS counts
{%- endmacro %}

{% set atomic = true %}
{# Compiling a stage takes longer than it saves, and so does sorting for a join. #}
{% set settings = {"work_mem": "256MB", "jit": "off", "enable_mergejoin": "off"} %}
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
