-- Each segment's pairs of items that gain the most baskets: the checked ones, with their adjusted lift.
-- An unchecked result has plain lifts, in its rules and its itemsets: either may lack a pair.
{% from "report/macros.sql" import names, placed with context %}
{% from "rules/measures.sql" import measures with context %}
WITH pairs AS (
  SELECT place, {{ names("antecedent") }} || {{ names("consequent") }} AS names, support_count,
    {{ "adjusted_lift AS lift, could_be_chance" if checked else "lift, true AS could_be_chance" }}
  FROM {{ placed("findings" if checked else "rules") }}
  WHERE len(antecedent) = 1 AND len(consequent) = 1
{% if not checked %}
  UNION ALL
  SELECT place, names, support_count, {{ measures.lift }}, true
  FROM (
    WITH sets AS (SELECT place, baskets, support_count, {{ names("items") }} AS names FROM {{ placed("itemsets") }} WHERE size <= 2)
    SELECT p.*, p.support_count AS ab, x.support_count AS a, y.support_count AS b, CAST(p.baskets AS DOUBLE) AS n
    FROM sets AS p
    JOIN sets AS x ON x.place = p.place AND x.names = [p.names[1]]
    JOIN sets AS y ON y.place = p.place AND y.names = [p.names[2]]
  )
{% endif %}
), once AS (
  SELECT place, list_min(names) AS one, list_max(names) AS other, support_count, lift, could_be_chance
  FROM pairs
  QUALIFY row_number() OVER (PARTITION BY place, one, other ORDER BY could_be_chance, lift) = 1
)
SELECT * FROM once
WHERE one <> other AND lift > 0
QUALIFY row_number() OVER (PARTITION BY place ORDER BY could_be_chance, support_count * (1 - 1 / lift) DESC, one, other) <= {{ limit }}
ORDER BY place, could_be_chance, support_count * (1 - 1 / lift) DESC, one, other
