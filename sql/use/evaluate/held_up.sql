-- How many rules there are, how many could be tried on the held-out baskets, and how many held up.
WITH totals AS (
  SELECT node, CAST(sum(baskets) AS HUGEINT) AS baskets FROM {{ counts }} GROUP BY node
), sizes AS (
  SELECT {{ "segment_value, " if source.segment }}count(*) AS baskets
  FROM (SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ lines }})
  GROUP BY ALL
)
SELECT
  count(*) AS rules,
  count(a.baskets) AS rules_tried,
  count(*) FILTER (
    ab.baskets * {{ confidence.denominator }} >= a.baskets * {{ confidence.numerator }}
    AND ab.baskets * n.baskets > a.baskets * b.baskets
  ) AS rules_held_up
FROM {{ links }} AS l
JOIN {{ rules }} AS r USING (rule)
LEFT JOIN sizes AS n ON {{ sql.same("n.segment_value", "r.segment") if source.segment else "true" }}
LEFT JOIN totals AS a ON a.node = l.antecedent
LEFT JOIN totals AS b ON b.node = l.consequent
LEFT JOIN totals AS ab ON ab.node = l.itemset
