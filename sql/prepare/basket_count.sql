-- How many baskets some lines hold.
SELECT count(*) AS baskets
FROM (SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ lines }} WHERE {{ has_basket }}) AS ids
