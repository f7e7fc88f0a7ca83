-- How many values there are, one with two readings and, for each way to write times, how many fit and one that does not.
{% from "input/macros.sql" import distinct_values, time %}
SELECT
  count(*), min(value) FILTER (time_1 <> time_2),
{% for style in range(4) %}
  count(time_{{ style }}), min(value) FILTER (time_{{ style }} IS NULL),
{% endfor %}
FROM (
  SELECT value, {% for style in range(4) %}{{ time("value", style) }} AS time_{{ style }}, {% endfor %}

  FROM {{ distinct_values(rows, column, missing) }}
  -- 00/00/0000 is how some systems write no date.
  WHERE NOT regexp_full_match(value, '0+[-./]0+[-./]0+[ 0:]*')
)
