-- The itemsets that lack a required item. Rules need their counts over all baskets.
SELECT c.id AS id, c.segment AS segment, c.anchor AS anchor, c.parent AS parent, c.item AS item, c.marks AS marks
FROM {{ frequent }} AS c
JOIN {{ segments }} AS s ON s.segment = c.segment
WHERE c.marks <> {{ required }} AND c.support_count >= s.min_count
