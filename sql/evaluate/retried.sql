-- The findings whose sides could have met in the held-out baskets, with how often they did and were expected to.
SELECT {{ "r.segment AS segment, " if source.segment }}r.antecedent AS antecedent, r.consequent AS consequent,
  coalesce(c.baskets, 0) AS support_count, e.expected_count AS expected_count
FROM {{ rules }} AS r {{ sql.join }} {{ links }} AS l ON l.rule = r.rule
{{ sql.join }} {{ expected }} AS e ON e.antecedent = -l.antecedent AND e.consequent = -l.consequent
LEFT JOIN {{ counts }} AS c ON c.node = l.itemset WHERE e.expected_count > 0
