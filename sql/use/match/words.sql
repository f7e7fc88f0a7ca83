-- Numbers the items of the rules, rarest first, so that few baskets get far into the tree.
{% from "use/macros.sql" import spelling %}
{% set segment = "segment, " if source.segment else "" %}
WITH wanted AS (
  SELECT DISTINCT {{ "CAST(segment AS VARCHAR) AS segment, " if segment }}{{ spelling("item", loose) }} AS word
  FROM (SELECT DISTINCT {{ segment }}unnest(antecedent || consequent) AS item FROM {{ rules }})
), uses AS (
  SELECT {{ spelling("item", loose) }} AS word, sum(line_count) AS line_count
  FROM (SELECT item, count(*) AS line_count FROM {{ lines }} GROUP BY item)
  GROUP BY ALL
)
SELECT CAST(row_number() OVER (ORDER BY line_count NULLS FIRST, {{ segment }}word) AS INTEGER) AS id, {{ segment }}word
FROM wanted LEFT JOIN uses USING (word)
