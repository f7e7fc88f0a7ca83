{% set title = "Spark 4.1 or later, or Databricks" %}
{% set command = "spark-sql -f FILE" %}

{% macro identifier(name) %}`{{ name.replace("`", "``") }}`{% endmacro %}
{# A dollar sign could be taken for a variable. #}
{% macro literal(text) %}{{ sql.backslashed(text).replace("$", "\\u0024") }}{% endmacro %}
{% macro text(value) %}CAST({{ value }} AS STRING){% endmacro %}
{% macro same(a, b) %}{{ a }} <=> {{ b }}{% endmacro %}
{% macro fail(message) %}{{ sql.int("raise_error(%s)" % message) }}{% endmacro %}
{% macro div(a, b) %}{{ sql.term(a) }} DIV {{ b }}{% endmacro %}
{% macro hash(values) %}(xxhash64({{ values | join(", ") }}) & 2147483647){% endmacro %}
{% macro bit(position) %}shiftleft(1L, {{ sql.int(position) }}){% endmacro %}
{# A window would move all rows to one executor. #}
{% macro row_number(keys=none) %}(1 + monotonically_increasing_id()){% endmacro %}

{% macro collect(value) %}collect_set({{ value }}){% endmacro %}
{% macro first_of(list) %}{{ list }}[0]{% endmacro %}
{% macro sorted_list(value, order=none) %}
{{ "sort_array(collect_list(named_struct('sort_key', %s, 'shown', %s))).shown" % (order, value) if order else "sort_array(collect_list(%s))" % value }}
{%- endmacro %}
{% set unnest = "explode" %}
{% macro steps(rows, count) %}SELECT *, explode(sequence(0, {{ sql.int(count) }} - 1)) AS step FROM {{ rows }}{% endmacro %}
{% macro anti_join(table, condition) %}ANTI JOIN {{ table }} ON {{ condition }}{% endmacro %}
{# Each anchor's partners are sent to one task, as lists. That halves the time of shuffling counts. #}
{% macro count_pairs(baskets, min_count) %}
WITH anchored AS (
  SELECT anchor, slice(items, 1, earlier) AS partners
  FROM (SELECT items, posexplode(items) AS (earlier, anchor) FROM (SELECT sort_array(items) AS items FROM {{ baskets }}))
  WHERE earlier > 0 CLUSTER BY anchor
)
SELECT anchor, partner, count(*) AS support_count
FROM (SELECT anchor, explode(partners) AS partner FROM anchored)
GROUP BY anchor, partner
HAVING count(*) >= {{ min_count }}
{%- endmacro %}

{% set temporary = false %}
{% set prefix_pattern = "\\w{1,54}" %}
{% set has_catalog = false %}
{% macro drop_works(tables) %}
BEGIN
{% for some in tables | batch(3) %}
 {% for table in some %} {{ sql.drop_work(table) }};{% endfor +%}
{% endfor %}
END
{%- endmacro %}
{% macro sizes(has_lists) %}(count(*), count(*){{ " + coalesce(sum(array_size(items)), 0)" if has_lists }}){% endmacro %}
{% macro current_names() %}SELECT current_schema(){% endmacro %}
{% macro describe(table) %}DESCRIBE TABLE EXTENDED {{ table }}{% endmacro %}
{% macro listed_columns(pairs) %}
SELECT * FROM VALUES ('', ''){% for table, column in pairs %}, ({{ table }}, {{ column }}){% endfor %} AS found (table_name, column_name)
{%- endmacro %}
{% macro store_columns(listing, results) %}
BEGIN
  DECLARE found ARRAY<STRUCT<table_name STRING, column_name STRING>> DEFAULT array();
{% for result in results %}
  BEGIN DECLARE EXIT HANDLER FOR TABLE_OR_VIEW_NOT_FOUND BEGIN SET found = found; END;
    SET found = (SELECT found || transform(json_object_keys(to_json(struct(t.*), map('ignoreNullFields', 'false'))), c -> named_struct('table_name', {{ result.name }}, 'column_name', c)) FROM (SELECT 1) LEFT JOIN (SELECT * FROM {{ result.target }} LIMIT 0) AS t ON true); END;
{% endfor %}
  CREATE TABLE {{ listing }} AS SELECT inline(found);
END
{%- endmacro %}
{% macro schemas() %}SHOW SCHEMAS{% endmacro %}
{% macro tables_in(schema) %}SHOW TABLES IN {{ schema }}{% endmacro %}
{% macro views_in(schema) %}SHOW VIEWS IN {{ schema }}{% endmacro %}

{# Its own catalog refuses to be named there. #}
{% macro new_name(table) %}{{ table.text.split(".", 1)[1] if table.text.lower().startswith("`spark_catalog`.") else table }}{% endmacro %}
{% macro publish(results, stale, ready) %}{{ sql.rename_each(results, stale) }}{% endmacro %}
{# A block stops at its first error. #}
{% macro guarded_publish(results, ready) %}
BEGIN
  SELECT * FROM {{ ready }} LIMIT 0;
  {{ sql.rename_each(results, []).strip().replace(sql.then, ";") | indent(2) }};
END
{%- endmacro %}
