{# The rows that meet a condition, or all with a mark. It has its own lines, as it may end in a comment. #}
{% if typed or mark %}
(
SELECT
  *{% if typed %} EXCLUDE ({% for _ in typed %}sqlapriori_text_{{ loop.index }}, {% endfor %})
    REPLACE ({% for column, _ in typed %}sqlapriori_text_{{ loop.index }} AS {{ column }}, {% endfor %}){% endif %}{{ ", (\n%s\n) AS sqlapriori_kept" % condition if mark }}
FROM (
  -- The condition sees numbers and times, and then the text comes back as it was typed.
  SELECT
    *{% if typed %} REPLACE ({% for column, value in typed %}{{ value }} AS {{ column }}, {% endfor %}){% endif %},
{% for column, _ in typed %}
    source.{{ column }} AS sqlapriori_text_{{ loop.index }},
{% endfor %}
  FROM {{ rows }}
) AS source
{{ "WHERE (\n%s\n)" % condition if not mark }}
) AS source
{% else %}
(SELECT * FROM {{ rows }} WHERE (
{{ condition }}
)) AS source
{% endif %}
