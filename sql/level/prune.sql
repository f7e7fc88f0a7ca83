-- Drops the candidates that have an infrequent subset. To list a candidate's subsets,
-- add its last item to each subset of its parent.
WITH missing AS (
  SELECT c.id AS candidate
  FROM {{ joined }} AS c
  JOIN {{ subsets }} AS s ON s.itemset = c.parent
  {{ sql.anti_join(frequent ~ " AS f", "f.parent = s.subset AND f.item = c.item") }}
)
SELECT c.*
FROM {{ joined }} AS c
{{ sql.anti_join("missing AS m", "m.candidate = c.id") }}
