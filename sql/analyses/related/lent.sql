-- What a product may borrow: the links of its category's products, averaged over their sales, and then that category's best sellers.
{% from "analyses/related/macros.sql" import rounded %}
WITH offers AS (
  SELECT m.category AS category, s.other AS other, s.score * m.baskets AS points FROM {{ scored }} AS s {{ sql.join }} {{ members }} AS m ON m.id = s.id
  UNION ALL SELECT category, id, 0 FROM {{ members }}
), averaged AS (
  SELECT o.category AS category, o.other AS other, {{ rounded("sum(o.points) / max(c.baskets)") }} AS score, max(p.place) AS place
  FROM offers AS o {{ sql.join }} {{ products }} AS p ON p.id = o.other
  {{ sql.join }} (SELECT category, sum(baskets) AS baskets FROM {{ members }} GROUP BY category) AS c ON c.category = o.category
  GROUP BY o.category, o.other
)
SELECT m.id AS id, r.other AS other, r.score AS score
FROM (SELECT averaged.*, row_number() OVER (PARTITION BY category ORDER BY score DESC, place) AS lent_rank FROM averaged) AS r
{{ sql.join }} {{ members }} AS m ON m.category = r.category WHERE r.lent_rank <= {{ limit + 1 }} AND r.other <> m.id
