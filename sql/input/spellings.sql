-- Each way that an item is spelled, and the spelling to show: the commonest of those that fold alike.
{% from "input/macros.sql" import folded, tidied %}
WITH typed AS (
  SELECT spelling, {{ tidied("spelling") }} AS tidy, {{ folded("spelling") }} AS folded, uses
  FROM (SELECT CAST({{ item }} AS VARCHAR) AS spelling, count(*) AS uses FROM {{ rows }} GROUP BY 1)
  WHERE spelling IS NOT NULL
), tidied AS (
  SELECT *, sum(uses) OVER (PARTITION BY tidy) AS tidy_uses FROM typed
)
SELECT spelling, tidy, folded, first_value(tidy) OVER (PARTITION BY folded ORDER BY tidy_uses DESC, tidy) AS shown
FROM tidied
