-- Joins two frequent itemsets that share all but their last item. An itemset is stored as its
-- parent (its other items, rarest first) and its last item, so the shared items are one id.
SELECT
  (SELECT max(id) FROM {{ frequent }}) + {{ sql.row_number() }} AS id,
  a.segment AS segment,
  a.anchor AS anchor,
  a.id AS parent,
  b.item AS item{{ ",\n  %s AS marks" % sql.bit_or("a.marks", "b.marks") if required }}
FROM {{ frequent }} AS a
JOIN {{ frequent }} AS b ON b.parent = a.parent AND b.item < a.item
