{# Rows with a list of items, as a row for each item. Empty baskets are numbered apart, below zero. #}
{% set kept = carried + ([row] if row else []) %}
{% set list = sql.json_list("source_rows.%s" % items) if is_json else "source_rows.%s" % items %}
{% set own %}{% for column in carried %}{{ column }} AS {{ column }}, {% endfor %}{% endset %}
{% set lists %}
(SELECT {{ own }}{{ "%s AS %s, " % (sql.row_number(keys), row) if row }}{{ list }} AS items FROM {{ rows }} WHERE {{ sql.length(list) }} > 0) AS lists
{%- endset %}
(
{{ sql.spread(lists, kept, item) }}
UNION ALL
SELECT {{ kept | join(", ") }}, NULL AS {{ item }}
FROM (
  SELECT {{ own }}{{ "-%s AS %s, " % (sql.row_number(keys), row) if row }}1 AS sqlapriori_one
  FROM {{ rows }}
  WHERE coalesce({{ sql.length(list) }}, 0) <= 0
) AS empties
) AS source_rows
