-- The rules that the page holds, first those that can suggest an item, in the order in which `recommend` ranks them.
{% from "use/macros.sql" import texts %}
SELECT
  place, {{ texts("antecedent") }}, {{ texts("consequent") }}, support_count, antecedent_count, consequent_count,
  round({{ "adjusted_lift" if has.adjusted_lift is defined else "checked_lift" }}, 3),
  {{ "customers" if has.customers is defined else "checked_customers" }},
  could_be_chance,
  {{ "round(CAST(value AS DOUBLE), 2)" if has.value is defined else "NULL" }}
FROM {{ chosen }}
WHERE is_held
ORDER BY turn NULLS LAST, place, by_confidence
