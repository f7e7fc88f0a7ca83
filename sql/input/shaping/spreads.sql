-- For each of some numbers, how many values it has, and how many rows have a fraction.
SELECT
{% for value in values %}
  count(DISTINCT {{ value }}) AS values_{{ loop.index }}, count(CASE WHEN {{ value }} <> round({{ value }}) THEN 1 END) AS fractions_{{ loop.index }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }}
