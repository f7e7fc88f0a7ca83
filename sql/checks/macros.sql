{# A check is a stage that fails, showing a problem, if the SELECT within it finds any. #}
{% macro fail_on_problems() %}
SELECT CASE WHEN count(*) > 0 THEN {{ sql.fail("min(problem)") }} END AS failed
FROM (
  {{ caller() | trim | indent(2) }}
) AS problems
{%- endmacro %}

{% macro fail_past(limit, what, rows) %}
{% call fail_on_problems() %}
SELECT 'There are more than {{ limit }} {{ what }} (--max-{{ what }}). Export again with a higher support.' AS problem
FROM (SELECT count(*) AS total FROM {{ rows }}) AS counted
WHERE total > {{ limit }}
{% endcall %}
{% endmacro %}
