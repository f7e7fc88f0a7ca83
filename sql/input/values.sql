{# The distinct values of a text column, but for those that mean none. #}
(
  SELECT value
  FROM (SELECT DISTINCT trim(value) AS value FROM (SELECT DISTINCT CAST({{ column }} AS VARCHAR) AS value FROM {{ rows }}))
  WHERE lower(value) NOT IN ({{ missing | join(", ") }})
)
