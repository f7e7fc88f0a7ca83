-- The rules that could be among the best: short ones with one item on the right, by the baskets that they gain.
SELECT * FROM (
  SELECT r.itemset AS itemset, r.antecedent AS antecedent, r.consequent AS consequent, r.segment AS segment, i.size AS size,
    r.support_count AS support_count, r.antecedent_count AS antecedent_count, r.consequent_count AS consequent_count, r.baskets AS baskets,
    rank() OVER (
      PARTITION BY r.segment, i.size{{ ", r.consequent" if per_consequent }} ORDER BY r.support_count - {{ sql.double("r.antecedent_count") }} * r.consequent_count / r.baskets DESC
    ) AS gain_rank
  FROM {{ rules }} AS r {{ sql.join }} {{ itemsets }} AS i ON i.id = r.itemset AND i.size <= {{ longest }}
  {{ sql.join }} {{ items }} AS c ON c.id = r.consequent
  WHERE {{ sql.double("r.support_count") }} * r.baskets > {{ sql.double("r.antecedent_count") }} * r.consequent_count
) AS gaining WHERE gain_rank <= {{ most }}
