-- What each customer has bought. `share` is that of their baskets with the product, as if they had two more without it.
-- A purchase counts as far as customers are loyal: `loyalty` is the part of all repeats that popularity does not explain.
-- What one customer buys far more often than chance allows counts in any case.
{% set chance = "c.recent_lines * p.line_share" %}
WITH customers AS (
  SELECT segment, customer, sum(recency) AS recent_baskets, sum(recency * size) AS recent_lines,
    {{ sql.double("sum(size)") }} * sum(size) - sum({{ sql.double("size") }} * size) AS line_pairs
  FROM {{ visits }} GROUP BY segment, customer
), loyalties AS (
  SELECT c.segment AS segment, {{ sql.greatest(["0.1e0", "1 - c.line_pairs * p.alike / %s" % sql.greatest(["r.repeats", "1e-9"])]) }} AS loyalty
  FROM (SELECT segment, sum(line_pairs) AS line_pairs FROM customers GROUP BY segment) AS c
  {{ sql.join }} (SELECT segment, sum(line_share * line_share) AS alike FROM {{ products }} GROUP BY segment) AS p ON p.segment = c.segment
  {{ sql.join }} (SELECT segment, sum({{ sql.double("baskets") }} * (baskets - 1)) AS repeats FROM {{ bought }} GROUP BY segment) AS r ON r.segment = c.segment
)
SELECT {{ "s.segment_value AS segment, " if source.segment }}b.customer AS customer, p.item AS item, b.baskets AS support_count,
  {{ sql.greatest(["l.loyalty * b.recent_baskets", "b.recent_baskets - 1 - %s - 3 * sqrt(%s)" % (chance, chance)]) }} / (c.recent_baskets + 2) AS share
FROM {{ bought }} AS b {{ sql.join }} customers AS c ON c.segment = b.segment AND c.customer = b.customer
{{ sql.join }} loyalties AS l ON l.segment = b.segment {{ sql.join }} {{ products }} AS p ON p.id = b.id
{% if source.segment %}
{{ sql.join }} {{ segments }} AS s ON s.segment = b.segment
{% endif %}
