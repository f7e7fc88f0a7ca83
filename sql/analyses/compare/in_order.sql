-- The changes, surest first, with the rules of one itemset together and those that follow from a simpler one last.
-- Then the other rules, commonest first.
{% set segment = ", segment" if has.segment is defined else "" %}
SELECT * FROM changes
ORDER BY change IS NULL, follows_simpler,
  round(max(score) OVER (PARTITION BY list_sort(antecedent || consequent), change IS NULL, follows_simpler{{ segment }}), 6) DESC,
  support_count_1 + support_count_2 DESC, len(consequent), round(score, 6) DESC, antecedent_count_1 + antecedent_count_2, antecedent, consequent{{ segment }}
