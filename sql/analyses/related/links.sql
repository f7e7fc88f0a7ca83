-- The shortlisted pairs that meet more often than the sizes of their baskets explain, now counted in the huge baskets too.
{% from "macros.sql" import same_basket with context %}
SELECT * FROM (
  SELECT s.antecedent AS antecedent, s.consequent AS consequent, s.strength AS strength, s.novelty AS novelty,
    s.support_count + coalesce(h.n, 0) AS support_count, {{ sql.greatest(["e.expected_count", "1e-9"]) }} AS expected_count
  FROM {{ shortlist }} AS s {{ sql.join }} {{ expected }} AS e ON e.antecedent = s.antecedent AND e.consequent = s.consequent
  LEFT JOIN (
    SELECT s.antecedent AS antecedent, s.consequent AS consequent, count(*) AS n
    FROM {{ huge_items }} AS a {{ sql.join }} {{ shortlist }} AS s ON s.antecedent = a.item
    {{ sql.join }} {{ huge_items }} AS b ON b.item = s.consequent AND {{ same_basket("b", "a") }}
    GROUP BY s.antecedent, s.consequent
  ) AS h ON h.antecedent = s.antecedent AND h.consequent = s.consequent
) AS counted WHERE support_count > expected_count * 1.000001e0
