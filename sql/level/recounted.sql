-- A level with true counts: the wanted itemsets as they were, and their subsets counted again.
SELECT * FROM {{ frequent }} WHERE marks = {{ required }}
UNION ALL
SELECT u.*, c.support_count AS support_count
FROM {{ unwanted }} AS u
JOIN {{ counted }} AS c ON c.parent = u.parent AND c.item = u.item
