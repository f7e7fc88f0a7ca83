-- Whether the first row has a basket id, and no id is written twice.
{% from "input/macros.sql" import filled_down %}
SELECT count(*) = count(DISTINCT ({{ key | join(", ") }})) AND (SELECT {{ key | join(" IS NOT NULL AND ") }} IS NOT NULL FROM {{ rows }} LIMIT 1)
FROM (
  SELECT {% for column in key %}{{ filled_down(column) if key[1:] else column }} AS {{ column }}, {% endfor %}

  FROM (SELECT *, row_number() OVER () AS sqlapriori_place FROM {{ rows }} WHERE {{ key | join(" IS NOT NULL OR ") }} IS NOT NULL)
)
