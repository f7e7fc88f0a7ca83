-- How many rules there are, how many could be tried on the held-out baskets, and how many held up.
WITH totals AS (
  SELECT node, {{ sql.wide("sum(baskets)") }} AS baskets FROM {{ counts }} GROUP BY node
)
SELECT {{ sql.bigint("(SELECT sum(baskets) FROM %s)" % segments) }} AS held_out_baskets, count(*) AS rules, count(a.baskets) AS rules_tried,
  count(CASE WHEN ab.baskets * {{ confidence.denominator }} >= a.baskets * {{ confidence.numerator }}
    AND ab.baskets * n.baskets > a.baskets * b.baskets THEN 1 END) AS rules_held_up
FROM {{ links }} AS l
JOIN {{ rules }} AS r ON r.rule = l.rule
LEFT JOIN {{ segments }} AS n ON {{ sql.same("n.segment_value", "r.segment") if source.segment else "n.segment = 1" }}
LEFT JOIN totals AS a ON a.node = l.antecedent
LEFT JOIN totals AS b ON b.node = l.consequent
LEFT JOIN totals AS ab ON ab.node = l.itemset
