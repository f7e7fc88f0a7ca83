-- The lines of those baskets that hold the required items. No other basket supports a wanted itemset.
WITH holders AS (
  SELECT {{ basket_key | join(", ") }}
  FROM {{ lines }} AS l
  JOIN {{ marked }} AS m ON m.item = l.item
  GROUP BY {{ basket_key | join(", ") }}
{% for mark in [1, 2, 4] if required // mark % 2 %}
  {{ "HAVING" if loop.first else "  AND" }} max({{ sql.bit_and("m.marks", mark) }}) > 0
{% endfor %}
)
SELECT l.*
FROM {{ lines }} AS l
JOIN holders AS h
  ON {% for column in basket_id %}{{ " AND " if not loop.first }}h.{{ column }} = l.{{ column }}{% endfor %}

{% if source.segment %}
  AND {{ sql.same("h.segment_value", "l.segment_value") }}
{% endif %}
