-- The rules or itemsets that pass some filters, in a fixed order.
{% from "use/macros.sql" import counts, segment_name, texts %}
{% from "rules/measures.sql" import ratios with context %}
{% set sides = {"items": "(antecedent || consequent)" if rules else "items", "antecedent": "antecedent", "consequent": "consequent"} %}
{% set aliases = {
  "count": "support_count",
  "length": "len(%s)" % sides["items"],
  "antecedent": "len(antecedent)",
  "consequent": "len(consequent)",
} %}
SELECT * EXCLUDE (ab, n{{ ", a, b" if rules }})
FROM (SELECT *, {{ counts("HUGEINT", rules) }} FROM {{ "rules" if rules else "itemsets" }})
WHERE true
{% for side, items in required.items() %}
  AND list_has_any({{ texts(sides[side]) }}, [{{ items | join(", ") }}])
{% endfor %}
{% if excluded %}
  AND NOT list_has_any({{ texts(sides["items"]) }}, [{{ excluded | join(", ") }}])
{% endif %}
{% if segments %}
  AND {{ segment_name() }} IN ({{ segments | join(", ") }})
{% endif %}
{% for measure, comparison, bound in bounds %}
{% if measure.text in ratios %}
{# Compared in whole numbers, so that a rule on the threshold passes. #}
{% set above, below = ratios[measure.text] %}
  AND {{ above }} * {{ bound.denominator }} {{ comparison }} {{ below }} * {{ bound.numerator }}
{% else %}
  AND {{ aliases.get(measure.text, measure) }} {{ comparison }} {{ "%.17e" % bound }}
{% endif %}
{% endfor %}
ORDER BY
{% if sort %}
  {{ aliases.get(sort.text, sort) }} {{ "ASC" if ascending else "DESC" }} NULLS LAST,
{% endif %}
  {{ "segment, " if by }}{{ "leverage DESC, confidence DESC, antecedent, consequent" if rules else "size, support_count DESC, items" }}
{% if limit %}
LIMIT {{ limit }}
{% endif %}
