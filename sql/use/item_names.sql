-- Every item of the result as text, with the name that it is shown by.
SELECT DISTINCT CAST(item AS VARCHAR), CAST(label AS VARCHAR)
FROM (SELECT DISTINCT unnest(items) AS item, unnest({{ "item_labels" if labels else "items" }}) AS label FROM itemsets)
ORDER BY ALL
