-- The rules of the report's segments, and whether the page holds each. It holds the findings, and two more sets.
-- For the table: the highly confident rules, then each segment's most confident, in larger shares for larger segments.
-- For the cart: the rules that can suggest an item, shortest first, since a small cart meets only short rules.
{% from "report/macros.sql" import placed, same_rule with context %}
WITH marked AS (
  SELECT r.*, s.rule AS turn,
{% if checked %}
    f.adjusted_lift AS checked_lift, f.customers AS checked_customers, f.could_be_chance,
{% else %}
    NULL::DOUBLE AS checked_lift, NULL::BIGINT AS checked_customers, NULL::BOOLEAN AS could_be_chance,
{% endif %}
    row_number() OVER (PARTITION BY place ORDER BY r.confidence DESC, r.support_count DESC, r.antecedent, r.consequent) AS by_confidence
  FROM {{ placed("rules") }} AS r
  LEFT JOIN ({{ suggestive }}) AS s ON {{ same_rule("r", "s") }}
{% if checked %}
  LEFT JOIN findings AS f ON {{ same_rule("r", "f") }}
{% endif %}
)
SELECT *,
  could_be_chance IS NOT NULL
  OR row_number() OVER (ORDER BY confidence < {{ high }}, by_confidence / sqrt(baskets), place) <= {{ limit }}
  OR turn IS NOT NULL AND count(turn) OVER (ORDER BY len(antecedent), baskets DESC, place) <= {{ cart_limit }} AS is_held
FROM marked
