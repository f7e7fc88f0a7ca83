-- Each way that an item is spelled, and the spelling to show: the commonest of those that fold alike.
{% from "input/macros.sql" import folded, is_code, tidied %}
WITH typed AS (
  SELECT spelling, {{ tidied("spelling") }} AS tidy, {{ folded("spelling") }} AS folded, uses
  FROM (SELECT CAST({{ item }} AS VARCHAR) AS spelling, count(*) AS uses FROM {{ rows }} GROUP BY 1)
  WHERE spelling IS NOT NULL
), tidied AS (
  -- Where most items are codes, all are.
  SELECT
    * REPLACE (CASE WHEN avg(CAST({{ is_code("tidy", 1) }} AS INTEGER)) FILTER (regexp_matches(tidy, '\pL[^=]*$')) OVER () > 0.5 THEN tidy ELSE folded END AS folded),
    sum(uses) OVER (PARTITION BY tidy) AS tidy_uses
  FROM typed
)
SELECT spelling, tidy, first_value(tidy) OVER (PARTITION BY folded ORDER BY tidy_uses DESC, tidy) AS shown
FROM tidied
