-- The changes, surest first and those that follow from a simpler one after them, and then the other rules, commonest first.
SELECT * FROM changes
ORDER BY change IS NULL, follows_simpler, round(score, 6) DESC, support_count_1 + support_count_2 DESC, len(consequent),
  antecedent_count_1 + antecedent_count_2, antecedent, consequent{{ ", segment" if has.segment is defined }}
