-- The checked rules. A longer one stays only if its extra items add something real.
SELECT segment, antecedent, consequent, support_count, antecedent_count, consequent_count, baskets, expected_count,
  {{ "buyers" if source.customer else sql.bigint("NULL") }} AS customers, beats_chance
FROM {{ rules }} WHERE size = 2 OR beats_chance = 1
