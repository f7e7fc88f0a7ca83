(
SELECT source.*{% for column in columns %}, product.{{ column }} AS {{ column }}{% endfor %}

FROM {{ rows }}
LEFT JOIN {{ products }} AS product ON product.{{ key }} = source.{{ reference }}
) AS source
