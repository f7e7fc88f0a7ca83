-- The rules that could be among the best: short ones with one item on the right. Basket size alone can fill the
-- first places by baskets gained, so the rules that are least likely by plain chance are taken too.
{% set group = "segment, size, consequent" if per_consequent else "segment, size" %}
SELECT itemset, antecedent, consequent, segment, size, support_count, antecedent_count, consequent_count, baskets
FROM (
  SELECT gaining.*, rank() OVER (PARTITION BY {{ group }} ORDER BY support_count - plain DESC) AS gain_rank,
    rank() OVER (PARTITION BY {{ group }} ORDER BY support_count * (ln(support_count / plain) - 1) + plain DESC) AS surprise_rank
  FROM (
    SELECT r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, r.segment AS segment, i.size AS size,
      r.support_count AS support_count, r.antecedent_count AS antecedent_count, r.consequent_count AS consequent_count, r.baskets AS baskets,
      {{ sql.double("r.antecedent_count") }} * r.consequent_count / r.baskets AS plain
    FROM {{ rules }} AS r {{ sql.join }} {{ itemsets }} AS i ON i.id = r.itemset AND i.size <= {{ longest }}
    {{ sql.join }} {{ items }} AS c ON c.id = r.consequent
    WHERE {{ sql.double("r.support_count") }} * r.baskets > {{ sql.double("r.antecedent_count") }} * r.consequent_count
  ) AS gaining
) AS placed WHERE gain_rank <= {{ most }} OR surprise_rank <= {{ most }}
