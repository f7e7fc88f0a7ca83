-- The commonest pairs of items, with their lift. Where only closed or maximal itemsets are stored,
-- the rules still tell of the pairs.
{% from "use/report/macros.sql" import names, placed with context %}
{% from "rules/measures.sql" import measures with context %}
WITH sets AS (
  SELECT place, baskets, support_count, {{ names("items") }} AS names FROM {{ placed("itemsets") }} WHERE size <= 2
), counts AS (
  SELECT p.*, p.support_count AS ab, x.support_count AS a, y.support_count AS b, CAST(p.baskets AS DOUBLE) AS n
  FROM sets AS p
  JOIN sets AS x ON x.place = p.place AND x.names = [p.names[1]]
  JOIN sets AS y ON y.place = p.place AND y.names = [p.names[2]]
), pairs AS (
  SELECT place, baskets, names, support_count, {{ measures.lift }} AS lift FROM counts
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
