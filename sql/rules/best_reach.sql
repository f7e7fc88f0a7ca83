-- The highest confidence and lift that a rule with one item on the right could be asked for.
WITH splits AS (
  SELECT
    {{ sql.double("i.support_count") }} / a.support_count AS confidence,
    {{ sql.double("i.support_count") }} * g.baskets / a.support_count / c.support_count AS lift
  FROM {{ subsets }} AS s
  {{ sql.join }} {{ itemsets }} AS i ON i.id = s.itemset{{ " AND i.marks = %d" % required if required }}
  {{ sql.join }} {{ itemsets }} AS a ON a.id = s.subset
  {{ sql.join }} {{ itemsets }} AS c ON c.id = s.item
  {{ sql.join }} {{ segments }} AS g ON g.segment = i.segment
{% if consequent_mark %}
  WHERE {{ sql.bit_and("c.marks", consequent_mark) }} <> 0
{% elif antecedent_mark %}
  WHERE {{ sql.bit_and("a.marks", antecedent_mark) }} <> 0
{% endif %}
)
-- Of no rows, some engines take the highest to be 0.
SELECT nullif(max(confidence), 0), max(CASE WHEN confidence >= {{ confidence }} THEN lift END) FROM splits
