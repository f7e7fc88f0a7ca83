{# Rows with a column for each item, answer or place in the basket, as a row for each cell. #}
{% set kept = carried + ([row] if row else []) %}
{% macro numbers(name, values) %}
({% for value in values %}SELECT {{ value }} AS {{ name }}{{ " UNION ALL " if not loop.last }}{% endfor %}) AS {{ name }}s
{%- endmacro %}
{# Some engines limit the parts of a UNION, so many columns are counted in hundreds and units. #}
{% set many = cells | length > 100 %}
{% set place = "sqlapriori_hundred + sqlapriori_place" if many else "sqlapriori_place" %}
(
SELECT {% for column in kept %}{{ column }} AS {{ column }}, {% endfor %}sqlapriori_cell AS {{ item }}
FROM (
  SELECT
{% for column in kept %}
    {{ column }} AS {{ column }},
{% endfor %}
    {{ place }} AS sqlapriori_column,
    CASE {{ place }}
{% for cell in cells %}
      WHEN {{ loop.index }} THEN {{ cell }}
{% endfor %}
    END AS sqlapriori_cell
  FROM {{ "(SELECT source_rows.*, %s AS %s FROM %s) AS source_rows" % (sql.row_number(keys), row, rows) if row else rows }}
  CROSS JOIN {{ numbers("sqlapriori_place", range(1, [cells | length, 100] | min + 1)) }}
{% if many %}
  CROSS JOIN {{ numbers("sqlapriori_hundred", range(0, cells | length, 100)) }}
{% endif %}
) AS cells
-- The first cell stays even when it is no item, so that an empty basket counts.
WHERE sqlapriori_cell IS NOT NULL OR sqlapriori_column = 1
) AS source_rows
