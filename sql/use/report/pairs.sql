-- The commonest pairs of items, with their lift. Where only closed or maximal itemsets are stored,
-- the rules still tell of the pairs.
{% from "use/report/macros.sql" import names, placed with context %}
WITH sets AS (
  SELECT place, baskets, support_count, {{ names("items") }} AS names FROM {{ placed("itemsets") }} WHERE size <= 2
), pairs AS (
  SELECT p.place, p.baskets, p.names, p.support_count, p.support_count / a.support_count * p.baskets / b.support_count AS lift
  FROM sets AS p
  JOIN sets AS a ON a.place = p.place AND a.names = [p.names[1]]
  JOIN sets AS b ON b.place = p.place AND b.names = [p.names[2]]
  UNION ALL
  SELECT place, baskets, {{ names("antecedent") }} || {{ names("consequent") }}, support_count, lift
  FROM {{ placed("rules") }}
  WHERE len(antecedent) = 1 AND len(consequent) = 1
)
SELECT place, list_sort(names) AS pair, max(support_count) AS support_count, max(lift)
FROM pairs
GROUP BY place, pair
ORDER BY row_number() OVER (PARTITION BY place ORDER BY max(support_count) DESC, pair) / sqrt(max(baskets)), place
LIMIT {{ limit }}
