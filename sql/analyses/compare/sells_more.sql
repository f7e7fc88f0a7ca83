-- The products whose share of one group's lines is at least twice their share of the other's, by five standard errors.
WITH counts AS (
  SELECT item, {{ sql.double("sum(here)") }} AS own, {{ sql.double("sum(there)") }} AS other, {{ sql.double("sum(sum(here)) OVER ()") }} / sum(sum(there)) OVER () AS odds
  FROM (SELECT item, line_count AS here, 0 AS there FROM {{ own }} UNION ALL SELECT item, 0, line_count FROM {{ other }}) AS either
  WHERE item IS NOT NULL GROUP BY item
), gaining AS (
  SELECT item, own / (odds * other) AS ratio, own - odds * other AS gain, odds * (own + other) AS variance
  FROM counts WHERE other > 0 AND own >= 2 * odds * other ORDER BY gain DESC, {{ sql.in_order("item") }} LIMIT 50
)
SELECT {{ "l.label" if labels else sql.text("g.item") }} AS name, g.ratio AS ratio FROM gaining AS g
{% if labels %}
JOIN {{ labels }} AS l ON l.item = g.item
{% endif %}
{% if source.customer %}
JOIN (
  SELECT item, sum(CASE WHEN customer IS NULL THEN n ELSE n * n END) / sum(n) AS repeats
  FROM (SELECT item, customer, {{ sql.double("count(*)") }} AS n FROM {{ lines }} WHERE item IN (SELECT item FROM gaining) GROUP BY item, customer) AS bought
  GROUP BY item
) AS r ON r.item = g.item
{% endif %}
WHERE g.gain * g.gain >= 25 * g.variance{{ " * r.repeats" if source.customer }}
ORDER BY g.gain DESC, {{ sql.in_order("g.item") }} LIMIT {{ limit }}
