-- How many lines each item has: at least its number of baskets, and much cheaper to count.
SELECT {{ "segment_value, " if source.segment }}item, count(*) AS line_count
FROM {{ lines }}
WHERE {{ has_basket }}
GROUP BY {{ "segment_value, " if source.segment }}item
