-- How many baskets some rows hold, and how many of their ids are in more than one segment.
SELECT
  coalesce(sum(segments), 0) AS baskets,
  count(CASE WHEN segments > 1 THEN 1 END) AS split_ids
FROM (
  SELECT count(*) AS segments
  FROM (SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ lines }} WHERE {{ has_basket }}) AS baskets
  GROUP BY {{ basket_id | join(", ") }}
) AS ids
