{# ln(x!) - x ln x + x for a DOUBLE x, to ten places: by Stirling's series, and exactly where that
   is poor. Leaving the large parts out keeps nine digits on huge counts. #}
{% macro excess(x) %}
CASE {{ x }} WHEN 0 THEN 0 WHEN 1 THEN 1 WHEN 2 THEN 1.30685281944e0 WHEN 3 THEN 1.49592260322e0 WHEN 4 THEN 1.63287638587e0 WHEN 5 THEN 1.74030218061e0
      ELSE ln(6.283185307179586e0 * {{ x }}) / 2 + (1 - (1 - (2 - 1.5e0 / ({{ x }} * {{ x }})) / (7 * {{ x }} * {{ x }})) / (30 * {{ x }} * {{ x }})) / (12 * {{ x }}) END
{%- endmacro %}
