{% set title = "PostgreSQL 14 or later" %}
{% set command = "psql -v ON_ERROR_STOP=1 -d DATABASE -f FILE" %}

{% macro literal(text) %}{{ "E" if "\\" in text }}'{{ text.replace("\\", "\\\\").replace("'", "''") }}'{% endmacro %}
{# Unlike IS NOT DISTINCT FROM, this can be hashed. #}
{% macro same(a, b) %}ARRAY[{{ a }}] = ARRAY[{{ b }}]{% endmacro %}
{# Text gets the collation, and other types ignore it. #}
{% macro in_order(value) %}coalesce({{ value }}, NULL COLLATE "C"){% endmacro %}
{# uuid, bytea and boolean have no min, but arrays of them do, and there NULL comes last. #}
{% macro min_of_any(value) %}(min(ARRAY[{{ value }}]))[1]{% endmacro %}
{% macro double(value) %}CAST({{ value }} AS DOUBLE PRECISION){% endmacro %}
{# An underflow is an error. #}
{% macro exp(value) %}exp(greatest({{ value }}, -744)){% endmacro %}
{% macro hash(values) %}abs({{ sql.bigint("hashtext(concat_ws(',', %s))" % values | join(", ")) }}){% endmacro %}
{% macro bit(position) %}({{ sql.bigint(1) }} << {{ sql.int(position) }}){% endmacro %}
{% macro popcount(word) %}bit_count(CAST({{ word }} AS BIT(64))){% endmacro %}

{% macro collect(value) %}array_agg(DISTINCT {{ value }} ORDER BY {{ value }}){% endmacro %}
{% macro contains(list, id) %}{{ id }} = ANY({{ list }}){% endmacro %}
{# A driver reads json and jsonb as lists. They are text to the sources, as on other engines. #}
{% set kinds_by_type = {"114": {"list": "text"}, "3802": {"list": "text"}} %}
{% macro json_list(value) %}ARRAY(SELECT jsonb_array_elements_text(nullif(CAST({{ value }} AS JSONB), 'null'))){% endmacro %}
{# No driver can read a list of a type that the user has defined, such as an enum. `publish` tells of _unused. #}
{% macro fetched_rows(table, columns, lists) %}
SELECT {% for name in columns if not name.endswith("_unused") %}{{ ", " if not loop.first }}{{ "to_json(%s) AS " % name if name in lists }}{{ sql.quoted(name) }}{% endfor %} FROM {{ table }}
{%- endmacro %}
{% macro count_pairs(baskets, min_count) %}
-- One anchor at a time, the counts stay in the processor's cache. Its partners in a basket are the
-- items before it; they are gathered as text, since arrays of different lengths do not stack.
WITH anchors AS (
  SELECT items[n] AS anchor, array_agg(CAST(items[:n - 1] AS TEXT)) AS partners
  FROM (SELECT items, generate_series(2, cardinality(items)) AS n FROM {{ baskets }}) AS positions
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
{% macro drop_works(tables) %}{{ sql.drop_list(tables) }}{% endmacro %}
{% macro after_create(table) %}ANALYZE {{ table }}{% endmacro %}

{% macro columns_in(schema) %}
SELECT relname AS table_name, CASE WHEN relkind IN ('r', 'p') THEN attname END AS column_name
FROM {{ sql.catalog_of(schema) }}pg_catalog.pg_class LEFT JOIN pg_attribute ON attrelid = oid
WHERE relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = {{ sql.schema_name(schema) }})
{%- endmacro %}
{% macro user_relations() %}
SELECT nspname, relname, relkind IN ('v', 'm'), pg_table_is_visible(pg_class.oid)
FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
WHERE relkind IN ('r', 'p', 'v', 'm', 'f') AND NOT relispartition
  AND nspname NOT IN ('pg_catalog', 'information_schema') AND NOT pg_is_other_temp_schema(relnamespace)
ORDER BY 1, 2
{% endmacro %}
{% macro may_store(schema) %}
SELECT count(*) FROM pg_namespace WHERE nspname = {{ sql.schema_name(schema) }} AND has_schema_privilege(oid, 'CREATE')
{% endmacro %}

{# The tables stay, so that their views and grants do. Only DELETE, unlike TRUNCATE, leaves the
   old rows to a transaction that began earlier. #}
{% macro publish(results, stale, ready) %}
{% set block %}
 DECLARE work regclass; target text; col text; was text; old_type text; new_type text;
BEGIN
  PERFORM pg_advisory_xact_lock(hashtext('sqlapriori')) FROM {{ ready }};
  FOR work, target IN VALUES {% for result in results %}{{ ", " if not loop.first }}({{ sql.literal(result.work.text) }}, {{ result.name }}){% endfor %} LOOP
    target := format('%I.%I', {{ sql.schema_name(results[0].schema) }}, target);
    EXECUTE format('CREATE TABLE IF NOT EXISTS %1$s (LIKE %2$s); DELETE FROM %1$s', target, work);
    -- Change the columns that differ. One that has gone but that a view needs stays, as NAME_unused.
    FOR col, was, old_type, new_type IN
      SELECT regexp_replace(attname, '_unused$', ''), min(attname) FILTER (WHERE attrelid <> work), min(type) FILTER (WHERE attrelid <> work), min(type) FILTER (WHERE attrelid = work)
      FROM pg_attribute, format_type(atttypid, atttypmod) AS type WHERE attrelid IN (work, target::regclass) AND attnum > 0 AND NOT attisdropped GROUP BY 1 ORDER BY min(attnum)
    LOOP
      IF was <> col AND new_type IS NOT NULL THEN EXECUTE format('ALTER TABLE %s RENAME %I TO %I', target, was, col); END IF;
      CONTINUE WHEN old_type = new_type OR (was <> col AND new_type IS NULL);
      BEGIN EXECUTE format('ALTER TABLE %s DROP IF EXISTS %I', target, col) || coalesce(format(', ADD %I ', col) || new_type, '');
      EXCEPTION WHEN dependent_objects_still_exist THEN
        IF new_type IS NOT NULL THEN RAISE; END IF;
        EXECUTE format('ALTER TABLE %s RENAME %I TO %I', target, col, col || '_unused');
      END;
    END LOOP;
    EXECUTE format('INSERT INTO %s (%s) TABLE %s', target,
      (SELECT string_agg(quote_ident(attname), ', ' ORDER BY attnum) FROM pg_attribute WHERE attrelid = work AND attnum > 0), work);
  END LOOP;
{% for table in stale %}
  PERFORM set_config('search_path', quote_ident({{ sql.schema_name(results[0].schema) }}), true);
  BEGIN DROP TABLE IF EXISTS {{ table }}; EXCEPTION WHEN dependent_objects_still_exist THEN DELETE FROM {{ table }}; END;
{% endfor %}
END {% endset %}
DO {{ sql.literal(block) if "$$" in block else "$$" ~ block ~ "$$" }}
{%- endmacro %}
