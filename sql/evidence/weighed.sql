-- The rules with their expected counts{{ ", and their evidence in customers" if visits }}.
{# ClickHouse keeps the names of r.* only in a join of two tables. #}
SELECT r.*, e.size AS rule_size, {{ sql.greatest(["e.expected_count", "1e-9"]) }} AS expected_count
{%- if visits %}, e.expected_share AS expected_share,
  e.antecedent_customers AS antecedent_customers, coalesce(e.buyers, 0) AS buyers, coalesce(e.observed_share, 0) AS observed_share
FROM {{ rules }} AS r JOIN (
  SELECT e.antecedent AS antecedent, e.consequent AS consequent, e.size AS size, e.expected_count AS expected_count, e.expected_share AS expected_share,
    a.customers AS antecedent_customers, v.buyers AS buyers, v.observed_share AS observed_share
  FROM {{ expected }} AS e {{ sql.join }} {{ customers }} AS a ON a.itemset = e.antecedent
  LEFT JOIN (
    -- A customer's share is that of their baskets with the left side that hold the right side too.
    SELECT r.antecedent AS antecedent, r.consequent AS consequent,
      {{ sql.bigint("sum(CASE WHEN w.customer IS NULL THEN w.n ELSE 1 END)") }} AS buyers, sum({{ sql.double("w.n") }} / coalesce(l.n, 1)) AS observed_share
    FROM {{ rules }} AS r {{ sql.join }} {{ visits }} AS w ON w.itemset = r.itemset
    LEFT JOIN {{ visits }} AS l ON l.itemset = r.antecedent AND l.customer = w.customer
    GROUP BY r.antecedent, r.consequent
  ) AS v ON v.antecedent = e.antecedent AND v.consequent = e.consequent
) AS e ON e.antecedent = r.antecedent AND e.consequent = r.consequent
{% else %}

FROM {{ rules }} AS r {{ sql.join }} {{ expected }} AS e ON e.antecedent = r.antecedent AND e.consequent = r.consequent
{% endif %}
