-- Each anchor's span of partners. Laid end to end, the spans give every pair a small number: `shift` + partner.
SELECT anchor, first_partner, last_partner,
  {{ sql.bigint("sum(last_partner - first_partner + 1) OVER (ORDER BY anchor)") }} - last_partner - 1 AS shift
FROM (SELECT anchor, min(partner) AS first_partner, max(partner) AS last_partner FROM {{ candidates }} GROUP BY anchor) AS bounds
