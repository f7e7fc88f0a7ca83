-- The carts' lines, those of them whose item is no known product, and one such item.
SELECT coalesce(sum(line_count), 0), coalesce(sum(CASE WHEN id < 0 THEN line_count END), 0), min(CASE WHEN id < 0 THEN {{ sql.text("item") }} END) FROM {{ known }}
