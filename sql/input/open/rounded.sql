-- A row whose number, or one of whose numbers, is too long for a float to hold every digit.
SELECT 1 FROM {{ rows }}
{% if is_plain %}
WHERE abs({{ column }}) >= 1e15
{% else %}
WHERE regexp_matches(CAST({{ column }} AS VARCHAR), '\de\+\d|\d{16}\.0')
{% endif %}
LIMIT 1
