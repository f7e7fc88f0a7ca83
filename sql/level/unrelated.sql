-- Drops each pair of an item and its own ancestor. Pruning keeps them out of longer itemsets.
SELECT
  c.id AS id, c.segment AS segment, c.anchor AS anchor, c.parent AS parent, c.item AS item,
  {{ "c.marks AS marks, " if required }}c.support_count AS support_count
FROM {{ counted }} AS c
{{ sql.join }} {{ items }} AS a ON a.id = c.anchor
{{ sql.join }} {{ items }} AS b ON b.id = c.item
{{ sql.anti_join(kin ~ " AS k", "k.item = a.item AND k.relative = b.item") }}
