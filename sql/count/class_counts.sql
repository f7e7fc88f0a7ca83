-- The baskets of each size class that hold each item.
SELECT {{ sql.below("item", shape.all_items) if shape and shape.all_items else "item" }} AS item, size_class, {{ sql.bigint("count(*)") }} AS n FROM {{ basket_items }} GROUP BY 1, 2
