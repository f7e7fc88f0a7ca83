-- The lengths of the longest baskets.
SELECT {{ sql.length("items") }} AS items_held FROM {{ baskets }} WHERE {{ sql.length("items") }} >= {{ huge }} ORDER BY 1 DESC LIMIT {{ limit }}
