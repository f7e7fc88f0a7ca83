-- The pairs that meet less often than chance allows.
SELECT itemset, antecedent, consequent, segment, support_count, antecedent_count, expected_count FROM {{ judged }} WHERE beats_chance = 1
