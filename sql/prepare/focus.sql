-- The lines of those baskets that hold the required items. No other basket supports a wanted itemset.
WITH holders AS (
  SELECT {{ basket_key | join(", ") }}
  FROM {{ lines }} AS l
  JOIN {{ marked }} AS m ON m.item = l.item
  GROUP BY {{ basket_key | join(", ") }}
  HAVING {{ sql.bit_and(sql.any_bits("m.marks"), required) }} = {{ required }}
)
SELECT l.*
FROM {{ lines }} AS l
JOIN holders AS h
  ON {% for column in basket_id %}{{ " AND " if not loop.first }}h.{{ column }} = l.{{ column }}{% endfor %}

{% if source.segment %}
  AND {{ sql.same("h.segment_value", "l.segment_value") }}
{% endif %}
