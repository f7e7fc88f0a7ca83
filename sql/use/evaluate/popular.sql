-- The training baskets' products, numbered from the commonest.
SELECT
  {{ "segment_value, " if source.segment }}item,
  row_number() OVER ({{ "PARTITION BY segment_value " if source.segment }}ORDER BY count(*) DESC, item) AS place
FROM {{ products }} ANTI JOIN {{ held_out }} USING ({{ basket_id | join(", ") }})
GROUP BY {{ "segment_value, " if source.segment }}item
