-- Each product's sales. `popularity`, about its share of recent lines, is what it scores in any cart, and `place` numbers the best sellers.
-- `novelty` gives a slight lead to links to rarer products, as best sellers have their popularity.
{% from "analyses/related/macros.sql" import rounded %}
WITH sold AS (
  SELECT item AS id, count(*) AS baskets, {{ sql.double("sum(ordinary)") }} AS ordinary_baskets,
    {{ sql.double("sum(ordinary * company)") }} AS meetings, sum(recency) AS recent_baskets
  FROM ({{ sql.spread_ids(weighed, ["ordinary", "company", "recency"], "item") }}) AS held GROUP BY item
), shared AS (
  SELECT s.id AS id, i.segment AS segment, i.item AS item, s.baskets AS baskets, s.ordinary_baskets AS ordinary_baskets, s.meetings AS meetings,
    s.meetings / {{ sql.greatest([1, "sum(s.meetings) OVER (PARTITION BY i.segment)"]) }} AS meeting_share,
    {{ sql.double("s.baskets") }} / sum(s.baskets) OVER (PARTITION BY i.segment) AS line_share,
    {{ rounded("s.recent_baskets / (sum(s.recent_baskets) OVER (PARTITION BY i.segment) + 100)") }} AS popularity
  FROM sold AS s {{ sql.join }} (SELECT * FROM {{ items }}{{ sql.once }}) AS i ON i.id = s.id
)
SELECT shared.*, power(1000 * line_share, -0.1e0) AS novelty,
  {{ sql.int("row_number() OVER (PARTITION BY segment ORDER BY popularity DESC, %s)" % sql.in_order("item")) }} AS place
FROM shared
