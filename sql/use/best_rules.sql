-- The next rules by leverage that have one item on the right, lift above 1 and no item shown yet.
-- `fresh` has the names that a rule uses up: all but those that every rule has to hold.
{% from "use/macros.sql" import is_category %}
WITH named AS (
  SELECT
    *,
    CAST(antecedent{{ "_labels" if labels }} AS VARCHAR[]) AS left_names,
    CAST(consequent{{ "_labels" if labels }} AS VARCHAR[]) AS right_names,
{% if again %}
    CAST(antecedent || consequent AS VARCHAR[]) AS ids,
    [
      name FOR name, i IN (left_names || right_names)
      IF name NOT IN ({{ again | join(", ") }}) AND ids[i] NOT IN ({{ again | join(", ") }})
    ] AS fresh
{% else %}
    left_names || right_names AS fresh
{% endif %}
  FROM rules
  WHERE len(consequent) = 1 AND lift > 1
{% if segment %}
    AND segment IS NOT DISTINCT FROM (SELECT segment FROM segments ORDER BY segment LIMIT 1 OFFSET {{ segment - 1 }})
{% endif %}
{% if prefixes %}
    AND len([item FOR item IN (antecedent || consequent) IF {{ is_category("item", prefixes) }}]) {{ ">" if with_category else "=" }} 0
{% endif %}
)
SELECT left_names, right_names, fresh, support_count, antecedent_count, consequent_count
FROM named
{% if shown %}
WHERE NOT list_has_any(fresh, [{{ shown | join(", ") }}])
{% endif %}
ORDER BY leverage DESC, confidence DESC, antecedent, consequent
LIMIT 2000
