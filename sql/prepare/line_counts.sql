-- How many lines each item has: at least its number of baskets, and much cheaper to count.
SELECT {{ "segment_value, " if source.segment }}item, count({{ "CASE WHEN %s THEN 1 END" % has_basket if basket_id[1:] else basket_id[0] }}) AS line_count, count(*) AS row_count
FROM {{ lines }} GROUP BY {{ "segment_value, " if source.segment }}item
