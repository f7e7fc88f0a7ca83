-- For each of some columns: whether no basket fills it twice, whether all fill it, how many of several lines do, and how many below their first line.
{% from "input/macros.sql" import has_value %}
SELECT
{% for column in columns %}
{% set n = loop.index %}
  CASE WHEN max(filled_{{ n }}) <= 1 AND sum(filled_{{ n }}) < sum(line_count) THEN 1 ELSE 0 END AS once_{{ n }},
  min(filled_{{ n }}) AS always_{{ n }},
  count(CASE WHEN filled_{{ n }} > 0 AND line_count > 1 THEN 1 END) AS longer_{{ n }},
  count(CASE WHEN last_{{ n }} > first_line THEN 1 END) AS late_{{ n }}{{ "," if not loop.last }}
{% endfor %}
FROM (
  SELECT
{% for column in columns %}
    count(CASE WHEN {{ has_value(column, texts) }} THEN 1 END) AS filled_{{ loop.index }},
    max(CASE WHEN {{ has_value(column, texts) }} THEN sqlapriori_line END) AS last_{{ loop.index }},
{% endfor %}
    count(*) AS line_count, min(sqlapriori_line) AS first_line
  FROM (SELECT {{ (key + columns) | join(", ") }}, {{ sql.row_number(key) if numbered else 1 }} AS sqlapriori_line FROM {{ rows }}) AS numbered
  WHERE {{ key | join(" IS NOT NULL AND ") }} IS NOT NULL
  GROUP BY {{ key | join(", ") }}
) AS baskets
