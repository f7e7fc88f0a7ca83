-- One row per basket: its item ids, each once, and their signature.
WITH grouped AS (
  SELECT
{% if source.segment %}
    i.segment AS segment,
    min(i.id - i.item_rank) AS first_id,
{% endif %}
    {{ sql.collect("i.id") }} AS ids,
    {{ sql.any_bits("i.common_bits") }} AS common_bits,
    {{ sql.any_bits("i.rare_bits") }} AS rare_bits
  FROM {{ lines }} AS l
  JOIN {{ items }} AS i
    ON i.item = l.item{{ " AND " ~ sql.same("i.segment_value", "l.segment_value") if source.segment }}
  WHERE {{ has_basket }}{{ " AND %s = %d" % (sql.mod(sql.hash(basket_id), parts), part) if parts > 1 }}
  GROUP BY {{ "i.segment, " if source.segment }}{{ basket_id | join(", ") }}
)
SELECT {{ "segment, first_id" if source.segment else "1 AS segment" }}, {{ sql.distinct_list("ids") }} AS items, common_bits, rare_bits
FROM grouped
