-- The rules that can suggest an item, numbered from the best: one product on the right, lift above 1.
{% from "use/macros.sql" import is_category, segment_name, texts %}
{% set item = sql.first_of("consequent") %}
SELECT
  row_number() OVER (
    ORDER BY {{ rank_by }} IS NULL, {{ rank_by }} {{ "ASC" if ascending else "DESC" }}, confidence DESC, lift DESC, support_count DESC,
      {{ sql.in_order(item) }}, {{ sql.length("antecedent") }}, {{ sql.in_order("antecedent") }}
  ) AS rule,
  r.*
FROM {{ rules }} AS r
WHERE {{ sql.length("consequent") }} = 1 AND lift > 1 AND NOT {{ is_category(item, prefixes) }}
{% if cart is not none %}
{% set held = texts("[%s]" % (cart | join(", "))) %}
  AND list_has_all({{ held }}, {{ texts("antecedent") }})
  AND NOT list_has_any({{ held }}, {{ texts("consequent") }})
{% endif %}
{% if segments %}
  AND {{ segment_name() }} IN ({{ segments | join(", ") }})
{% endif %}
