-- The pairs that might be expected to meet so often that never meeting would be no chance, among so many pairs.
-- No pair is expected more often than `bound`, the product of its items' `reach` (by the Cauchy-Schwarz inequality).
WITH reaches AS (
  SELECT i.id AS id, i.segment AS segment, i.item_rank AS item_rank, k.n AS n, k.reach AS reach,
    2 + 2 * ln({{ sql.double("count(*) OVER (PARTITION BY i.segment)") }}) AS enough{{ ", c.category AS category" if item_categories }}
  FROM (SELECT itemset, sum(n) AS n, sqrt(sum(CASE WHEN room > 1 THEN n * share ELSE 0 END)) AS reach FROM {{ item_classes }} GROUP BY itemset) AS k
  JOIN {{ items }} AS i ON i.id = k.itemset AND k.reach > 0
{% if item_categories %}
  JOIN {{ item_categories }} AS c ON c.item = i.item
{% endif %}
), partners AS (
  SELECT * FROM reaches WHERE item_rank < {{ partners }} AND reach * reach >= enough / 2
)
SELECT a.segment AS segment, a.id AS anchor, b.id AS partner, {{ sql.bigint("a.n") }} AS antecedent_count, a.reach * b.reach AS bound
FROM reaches AS a JOIN partners AS b
  ON {{ "b.segment = a.segment AND " if source.segment }}{{ "b.category = a.category AND " if item_categories }}b.reach >= a.enough / a.reach AND b.id < a.id
