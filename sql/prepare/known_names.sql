-- Which of some names are in the data. Without any, all names, to suggest near matches from.
SELECT DISTINCT name FROM {{ names }}
{% if wanted %}
WHERE name IN ({{ wanted | join(", ") }})
{% else %}
LIMIT 100000
{% endif %}
