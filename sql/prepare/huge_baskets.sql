-- The largest baskets, if they are far larger than the rest.
SELECT line_count, count(*) OVER () AS baskets, {{ basket_id | join(", ") }}
FROM {{ basket_sizes }}
WHERE line_count >= {{ huge }} AND line_count > 50 * (SELECT {{ sql.double("sum(line_count)") }} / count(*) FROM {{ basket_sizes }} WHERE line_count < {{ huge }})
ORDER BY line_count DESC, {{ basket_id | join(", ") }}
LIMIT 5
