-- Prune: drops the candidates that have an infrequent subset.
WITH spoilt AS (
  -- A candidate's subsets are those of its parent, each with its last item added.
  SELECT c.parent AS parent, c.item AS item FROM {{ joined }} AS c JOIN {{ subsets }} AS s ON s.itemset = c.parent
  {{ sql.anti_join(frequent ~ " AS f", "f.parent = s.subset AND f.item = c.item") }}
)
SELECT (SELECT max(id) FROM {{ frequent }}) + {{ sql.row_number(["c.parent", "c.item"]) }} AS id, c.* FROM {{ joined }} AS c
{{ sql.anti_join("spoilt AS x", "x.parent = c.parent AND x.item = c.item") }}
