{# The lines, with those columns of their products that the options use. #}
{% from "input/macros.sql" import folded %}
(
SELECT
  source_rows.*,
{% for _, alias in columns %}
  product.{{ alias }} AS {{ alias }},
{% endfor %}
{% if condition %}
  CASE WHEN (
{{ condition }}
  ) THEN 1 END AS sqlapriori_kept,
{% endif %}
  product.sqlapriori_key AS sqlapriori_key
FROM {{ rows }}
LEFT JOIN (
  SELECT
{% if condition %}
    source_rows.*,
{% endif %}
{% for column, alias in columns %}
    source_rows.{{ column }} AS {{ alias }},
{% endfor %}
    {{ "used.spelling" if loose else sql.text(key) if as_text else key }} AS sqlapriori_key
  FROM {{ products }}
{% if loose %}
  -- Each spelling is folded once, and not once for each line.
  JOIN (SELECT DISTINCT {{ pointer }} AS spelling FROM {{ rows }}) AS used
    ON {{ folded("used.spelling") }} = {{ folded("source_rows.%s" % key) }}
{% endif %}
) AS product ON product.sqlapriori_key = {{ sql.text("source_rows.%s" % pointer) if as_text else "source_rows.%s" % pointer }}
) AS source_rows
