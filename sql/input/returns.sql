-- How many lines have a quantity of zero or less. As text, such a quantity starts with - or 0.
SELECT count(*) AS returned
FROM {{ rows }}
{% if text %}
WHERE CASE WHEN {{ column }} < '1' THEN TRY_CAST(replace({{ column }}, ',', '.') AS DOUBLE) <= 0 END
{% else %}
WHERE {{ column }} <= 0
{% endif %}
