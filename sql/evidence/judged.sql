-- Whether each rule's count is too far {{ "below" if fewer else "above" }} the expected one to be chance, among all that could have been tested.
{% from "macros.sql" import and_same_segment with context %}
{% from "evidence/macros.sql" import log_tests, rate, surprise with context %}
{% set by = "r.explained * " if explained else "" %}
{% set in_baskets = surprise("baskets") %}
{% set in_customers = surprise("shares") if fewer else "%s - ln(2e0)" % sql.greatest([surprise("shares"), surprise("buyers")]) %}
SELECT rates.*, CASE WHEN
    {{ sql.least([in_baskets, in_customers]) if by_customer else in_baskets }}
    >= {{ log_tests("item_count", "rule_size") }} - ln({{ level }}) THEN 1 ELSE 0 END AS beats_chance
FROM (
  SELECT r.*, m.item_count AS item_count,
    {{ rate("baskets", "r.support_count", "r.antecedent_count", by ~ "r.expected_count", fewer) }}
{%- if by_customer %},
    {{ rate("shares", "r.observed_share", "r.antecedent_customers", by ~ "r.expected_share", fewer) }},
    {{ rate("buyers", "r.buyers", "r.antecedent_customers", by ~ "r.expected_count", fewer) }}
{%- endif %}

  FROM {{ rules }} AS r {{ sql.join }} (
    SELECT s.segment AS segment, count(t.item) AS item_count
    FROM {{ segments }} AS s JOIN {{ line_counts }} AS t ON t.line_count > 0{{ and_same_segment("s", "t") }} GROUP BY s.segment
  ) AS m ON m.segment = r.segment
) AS rates
