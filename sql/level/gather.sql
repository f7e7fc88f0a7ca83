-- The frequent itemsets of every size{{ ", at the final thresholds" if segments }}.
{% set every %}
{% for level in levels %}
{{ "UNION ALL " if not loop.first }}SELECT {{ level.size }} AS size, l.* FROM {{ level.frequent }} AS l
{% endfor %}
{% endset %}
{% if segments %}
SELECT f.* FROM (
  {{ every | trim | indent(2) }}
) AS f JOIN {{ segments }} AS s ON s.segment = f.segment AND f.support_count >= s.min_count
{% else %}
{{ every }}
{% endif %}
