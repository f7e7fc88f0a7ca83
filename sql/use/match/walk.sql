{# Opens a query with `batch`, some baskets, and `walk`, each node whose items one of them holds.
   A basket steps from a node to a child with each of its later items, so it meets no other rule. #}
WITH RECURSIVE batch AS (
  SELECT rowid AS basket, * FROM {{ baskets }} WHERE rowid >= {{ first }} AND rowid < {{ end }}
), walk AS (
  SELECT basket, 0 AS node, items AS later FROM batch
  UNION ALL
  SELECT w.basket, n.node, w.later[w.place + 1:CASE WHEN n.branches THEN len(w.later) ELSE 0 END]
  FROM (SELECT *, unnest(later) AS item, generate_subscripts(later, 1) AS place FROM walk) AS w
  JOIN {{ nodes }} AS n ON n.parent = w.node AND n.item = w.item
)
