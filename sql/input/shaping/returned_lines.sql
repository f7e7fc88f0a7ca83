-- The lines of each item that has, in their basket, a quantity of zero or less. An empty quantity counts as one.
{% from "input/macros.sql" import pair, same_pair %}
SELECT {{ pair(source) }}, coalesce({{ sql.double(quantity) }}, 1) AS quantity
FROM {{ source.rows }}
JOIN (
  SELECT DISTINCT {{ pair(source, "sqlapriori_returned") }} FROM {{ source.rows }} WHERE {{ suspect }}
) AS returned ON {{ same_pair(source, "sqlapriori_returned") }}
