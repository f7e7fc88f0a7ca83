-- The itemsets under mlxtend's column names.
SELECT support, {{ "item_labels" if labels else "items" }} AS itemsets{{ ", segment" if by }}
FROM itemsets
ORDER BY {{ "segment, " if by }}size, items
