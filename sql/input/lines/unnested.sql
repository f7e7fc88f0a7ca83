{# As list.sql, in one pass on DuckDB. #}
{% set kept = carried + ([row] if row else []) %}
(
SELECT {{ kept | join(", ") }}, unnest(CASE WHEN len(sqlapriori_items) > 0 THEN sqlapriori_items ELSE [NULL] END) AS {{ item }}
FROM (
  SELECT {% for column in carried %}{{ column }}, {% endfor %}{{ "row_number() OVER () AS %s, " % row if row }}{{ items }} AS sqlapriori_items
  FROM {{ rows }}
) AS lists
) AS source_rows
