-- A segment's candidates for the best rules, in order: those that beat chance, by the baskets that they gain.
-- A result without findings has only its rules' plain figures to go by.
{% from "use/macros.sql" import is_category, texts %}
SELECT
  {{ texts("antecedent_labels" if labels else "antecedent") }},
  CAST(consequent{{ "_labels" if labels }}[1] AS VARCHAR),
  support_count, antecedent_count, consequent_count,
  {{ "adjusted_lift, customers, could_be_chance" if checked else "NULL, NULL, true" }},
  {{ texts("antecedent || consequent") }},
  {{ "len([item FOR item IN (antecedent || consequent) IF %s]) > 0" % is_category("item", prefixes) if prefixes else "false" }}
FROM {{ "findings" if checked else "rules" }}
WHERE len(consequent) = 1 AND lift > 1
{% if segment %}
  AND segment IS NOT DISTINCT FROM (SELECT segment FROM segments ORDER BY segment LIMIT 1 OFFSET {{ segment - 1 }})
{% endif %}
ORDER BY {{ "could_be_chance, round(support_count - expected_count, 6)" if checked else "leverage" }} DESC, confidence DESC, antecedent, consequent
LIMIT 10000
