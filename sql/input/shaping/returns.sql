-- The items that were not bought, as their quantities in a basket do not sum above zero.
{% set pair %}{% for n in range(source.basket | length + (2 if source.segment else 1)) %}{{ ", " if not loop.first }}sqlapriori_key_{{ loop.index }}{% endfor %}{% endset %}
SELECT {{ pair }}, count(*) AS sqlapriori_lines
FROM {{ lines }}
GROUP BY {{ pair }}
-- In floating point, 0.1 + 0.2 - 0.3 is a little above zero.
HAVING sum(quantity) * 1e12 <= max(abs(quantity))
