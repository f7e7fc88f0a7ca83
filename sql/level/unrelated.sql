-- Drops each pair of an item and its own ancestor. Pruning keeps them out of longer itemsets.
SELECT c.*
FROM {{ counted }} AS c
JOIN {{ items }} AS a ON a.id = c.anchor
JOIN {{ items }} AS b ON b.id = c.item
{{ sql.anti_join(kin ~ " AS k", "k.item = a.item AND k.relative = b.item") }}
