-- How many values are numbers with a decimal point and with a decimal comma, one that is not, and their digits.
{% from "input/macros.sql" import bare_number, distinct_values %}
{% macro style(thousands, point) -%}
regexp_full_match(bare, '[-+]?((\d+|[1-9]\d{0,2}({{ thousands }}\d{3})+)({{ point }}\d*)?|{{ point }}\d+)([eE][-+]?\d+)?')
{%- endmacro %}
SELECT
  count(*), count(*) FILTER (point), count(*) FILTER (comma),
  min(value) FILTER (NOT point), min(value) FILTER (NOT comma),
  min(value) FILTER (point AND comma AND value LIKE '%,%'),
  count(*) FILTER ((point OR comma) AND (bare <> value OR value LIKE '%,%')) = 0,
  coalesce(max(if(bare ILIKE '%e%', 99, len(regexp_replace(bare, '[.,]\d*$', '')))) FILTER (point OR comma), 0),
  coalesce(max(len(regexp_extract(bare, '\.(\d*)', 1))) FILTER (point), 0),
  coalesce(max(len(regexp_extract(bare, ',(\d*)', 1))) FILTER (comma), 0)
FROM (
  SELECT value, {{ bare_number("value") }} AS bare, {{ style(",", "\\.") }} AS point, {{ style("\\.", ",") }} AS comma
  FROM {{ distinct_values(rows, column, missing) }}
)
