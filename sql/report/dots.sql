-- The rules of a scatter: the findings, and then those that gain the most baskets.
{% from "report/macros.sql" import names, placed, same_rule with context %}
SELECT place, {{ names("r.antecedent") }}, {{ names("r.consequent") }}, r.support, r.confidence,
  {{ "f.could_be_chance" if checked else "NULL" }} AS verdict
FROM {{ placed("rules") }} AS r{{ " LEFT JOIN findings AS f ON " ~ same_rule("r", "f") if checked }}
QUALIFY row_number() OVER (PARTITION BY place ORDER BY verdict NULLS LAST, r.leverage DESC, r.antecedent, r.consequent) <= {{ limit }}
