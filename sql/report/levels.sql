-- The levels of the report's segments.
{% from "report/macros.sql" import placed with context %}
SELECT place, size, joined, counted, frequent FROM {{ placed("levels") }} ORDER BY place, size
