-- Each rule's sides, and the two together, as sorted lists of item numbers.
{% from "use/macros.sql" import spelling %}
SELECT
  rule,
  list_sort(list(id) FILTER (on_left)) AS antecedent,
  list_sort(list(id) FILTER (NOT on_left)) AS consequent,
  list_sort(list(id)) AS itemset
FROM (
  SELECT
    rule,{{ " segment," if source.segment }}
    unnest(antecedent || consequent) AS item,
    generate_subscripts(antecedent || consequent, 1) <= len(antecedent) AS on_left
  FROM {{ rules }}
  WHERE rule % {{ parts }} = {{ part }}
) AS r
JOIN {{ words }} AS w
  ON w.word = {{ spelling("r.item", loose) }}{{ " AND " ~ sql.same("w.segment", "CAST(r.segment AS VARCHAR)") if source.segment }}
GROUP BY rule
