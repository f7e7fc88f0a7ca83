-- For each way to write times, a value that is not written so; and one that has two readings.
{% from "input/macros.sql" import time %}
SELECT
{% for style in range(3) %}
  min(value) FILTER (time_{{ style }} IS NULL),
{% endfor %}
  min(value) FILTER (time_1 <> time_2)
FROM (
  SELECT value, {% for style in range(3) %}{{ time("value", style) }} AS time_{{ style }}, {% endfor %}

  FROM {{ values }}
)
