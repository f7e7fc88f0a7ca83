-- For each way to write numbers, a value that is not written so; and how many digits they need.
{% macro style(thousands, point) -%}
regexp_full_match(bare, '[-+]?((\d+|[1-9]\d{0,2}({{ thousands }}\d{3})+)({{ point }}\d*)?|{{ point }}\d+)([eE][-+]?\d+)?')
{%- endmacro %}
SELECT
  min(value) FILTER (bare <> value OR NOT {{ style("", "\\.") }}),
  min(value) FILTER (NOT {{ style(",", "\\.") }}),
  min(value) FILTER (NOT {{ style("\\.", ",") }}),
  min(value) FILTER (value LIKE '%,%'),
  min(value) FILTER (regexp_matches(value, '^0\d')),
  max(if(bare ILIKE '%e%', 99, len(bare))),
  max(len(regexp_extract(bare, '\.(\d*)', 1))),
  max(len(regexp_extract(bare, ',(\d*)', 1)))
FROM (SELECT value, regexp_replace(value, '[\p{Sc}\pZ]', '', 'g') AS bare FROM {{ values }})
