-- The pairs that need a bitmap: each candidate's anchor with each of its other two items.
SELECT p.id AS itemset, p.anchor AS scope, p.item AS item, p.segment AS segment, i.common_bits AS common_bits, i.rare_bits AS rare_bits
FROM {{ frequent }} AS p
JOIN {{ items }} AS i ON i.id = p.item
JOIN (
  SELECT DISTINCT anchor, item
  FROM (
    SELECT anchor, item FROM {{ candidates }}
    UNION ALL
    SELECT anchor, item FROM {{ frequent }} WHERE id IN (SELECT parent FROM {{ candidates }})
  ) AS mentions
) AS needed ON needed.anchor = p.anchor AND needed.item = p.item
