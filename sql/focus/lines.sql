-- The lines of those baskets that hold the required items. No other basket supports a wanted itemset.
{% from "macros.sql" import and_same_segment, same_basket with context %}
WITH holders AS (
  SELECT {{ basket_key | join(", ") }}
  FROM {{ lines }} AS l JOIN {{ named_items }} AS n ON n.item = l.item
  GROUP BY {{ basket_key | join(", ") }}
  HAVING {% for name in constraints %}{{ " AND " if not loop.first }}max(n.{{ name }}) = 1{% endfor %}

)
SELECT l.* FROM {{ lines }} AS l JOIN holders AS h ON {{ same_basket("h", "l") }}{{ and_same_segment("h", "l") }}
