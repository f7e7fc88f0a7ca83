-- For each of some columns, how many of the first rows have a value, and how many values there are.
SELECT
{% for column in columns %}
  count({{ column }}) AS filled_{{ loop.index }}, count(DISTINCT {{ column }}) AS distinct_{{ loop.index }}{{ "," if not loop.last }}
{% endfor %}
FROM (SELECT {{ columns | join(", ") }} FROM {{ rows }} LIMIT {{ limit }}) AS sampled
