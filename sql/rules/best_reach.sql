-- The highest confidence and lift that a rule with one item on the right could be asked for.
{% from "macros.sql" import is_wanted with context %}
WITH splits AS (
  SELECT
    {{ sql.double("i.support_count") }} / a.support_count AS confidence,
    {{ sql.double("i.support_count") }} * g.baskets / a.support_count / c.support_count AS lift
  FROM {{ subsets }} AS s
  {{ sql.join }} {{ itemsets }} AS i ON i.id = s.itemset{{ " AND " ~ is_wanted("i") if constraints }}
  {{ sql.join }} {{ itemsets }} AS a ON a.id = s.subset
  {{ sql.join }} {{ itemsets }} AS c ON c.id = s.item
  {{ sql.join }} {{ segments }} AS g ON g.segment = i.segment
{% if source.target_prefix %}
  WHERE c.has_target = 1
{% elif on_right %}
  WHERE c.has_consequent = 1
{% elif on_left %}
  WHERE a.has_antecedent = 1
{% endif %}
)
-- Of no rows, some engines take the highest to be 0.
SELECT nullif(max(confidence), 0), max(CASE WHEN confidence >= {{ confidence }} THEN lift END) FROM splits
