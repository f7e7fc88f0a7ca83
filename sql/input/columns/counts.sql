-- How many first rows there are and, for each of some columns, how many have a value and how many values differ.
SELECT
  count(*) AS row_count,
{% for column in columns %}
  count({{ column }}) AS filled_{{ loop.index }}, count(DISTINCT {{ column }}) AS distinct_{{ loop.index }}{{ "," if not loop.last }}
{% endfor %}
FROM (SELECT {{ columns | join(", ") }} FROM {{ rows }} LIMIT {{ limit }}) AS sampled
