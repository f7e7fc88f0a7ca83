-- The substitutes, those first that are surest to meet in the least share of the expected baskets.
SELECT * FROM substitutes
ORDER BY round((support_count + 3 * sqrt(support_count + 1)) / expected_count, 9), item, other{{ ", segment" if has.segment is defined }}
