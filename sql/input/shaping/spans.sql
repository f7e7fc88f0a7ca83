-- For the baskets of the first lines, the least and greatest value of some columns on all their lines.
SELECT
{% for column in columns %}
  min({{ sql.text("source_rows.%s" % column) }}) AS least_{{ loop.index }},
  max({{ sql.text("source_rows.%s" % column) }}) AS greatest_{{ loop.index }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ rows }}
JOIN (
  SELECT DISTINCT {{ key | join(", ") }} FROM (SELECT {{ key | join(", ") }} FROM {{ rows }} LIMIT {{ limit }}) AS first_lines
) AS sampled ON {% for column in key %}{{ " AND " if not loop.first }}sampled.{{ column }} = source_rows.{{ column }}{% endfor %}

GROUP BY {% for column in key %}source_rows.{{ column }}{{ ", " if not loop.last }}{% endfor %}
