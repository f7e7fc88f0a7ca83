-- The products that have a category, which is numbered within its segment.
SELECT p.id AS id, p.baskets AS baskets, p.place AS place, dense_rank() OVER (ORDER BY p.segment, c.category) AS category
FROM {{ products }} AS p {{ sql.join }} {{ item_categories }} AS c ON c.item = p.item WHERE c.category IS NOT NULL
