-- The products of one group that the other never sold, best sellers first. Left out are those that are too rare to
-- have been missed: the other group would have had fewer than 5 lines of them, and they are in no rule.
SELECT {{ "l.label" if labels else sql.text("o.item") }} AS name, count(*) OVER () AS products
FROM (
  SELECT item, sum(here) AS own FROM (
    SELECT item, line_count AS here, 0 AS there FROM {{ own }} UNION ALL SELECT item, 0, line_count FROM {{ other }}
  ) AS counted
  WHERE item IS NOT NULL GROUP BY item HAVING sum(there) = 0
) AS o
{% if labels %}
JOIN {{ labels }} AS l ON l.item = o.item
{% endif %}
WHERE o.own >= {{ least }} OR o.item IN (SELECT item FROM {{ items }})
ORDER BY o.own DESC, {{ sql.in_order("o.item") }} LIMIT {{ limit }}
