-- How often each product's buyers take the other in their other baskets, against the shop's usual rate.
-- It is near 0 for two products that suit different customers, and NULL if those baskets are too few to tell.
{% from "evidence/macros.sql" import exact_sum with context %}
WITH customers AS (
  SELECT segment, customer, {{ sql.double("count(*)") }} AS baskets, sum(size) AS line_count FROM {{ baskets }} GROUP BY segment, customer
), shares AS (
  SELECT v.itemset AS itemset, v.n / t.line_count AS line_share
  FROM (SELECT itemset, {{ sql.double("sum(n)") }} AS n FROM {{ visits }} GROUP BY itemset) AS v {{ sql.join }} {{ items }} AS i ON i.id = v.itemset
  {{ sql.join }} (SELECT segment, {{ sql.double("sum(line_count)") }} AS line_count FROM customers GROUP BY segment) AS t ON t.segment = i.segment
), both_ways AS (
  SELECT itemset, segment, antecedent AS bought, consequent AS other FROM {{ pairs }}
  UNION ALL SELECT itemset, segment, consequent, antecedent FROM {{ pairs }}
), counted AS (
  SELECT p.itemset AS itemset, sum(coalesce(y.n, 0) - coalesce(z.n, 0)) AS taken, {{ exact_sum("(1 - x.n / c.baskets) * c.line_count * s.line_share") }} AS usual
  FROM both_ways AS p {{ sql.join }} shares AS s ON s.itemset = p.other {{ sql.join }} {{ visits }} AS x ON x.itemset = p.bought
  {{ sql.join }} customers AS c ON c.segment = p.segment AND c.customer = x.customer
  LEFT JOIN {{ visits }} AS y ON y.itemset = p.other AND y.customer = x.customer
  LEFT JOIN {{ visits }} AS z ON z.itemset = p.itemset AND z.customer = x.customer
  GROUP BY p.itemset
)
SELECT itemset, taken / usual AS crossover FROM counted WHERE usual >= {{ fewest }}
