{# A table's rows in the report's segments, each with its segment's `place` and `baskets`. #}
{% macro placed(table) %}
(SELECT t.*, s.place, s.baskets FROM {{ table }} AS t JOIN {{ shown }} AS s ON {{ "s.segment IS NOT DISTINCT FROM t.segment" if by else "true" }})
{%- endmacro %}
{% macro names(column) %}
CAST({{ column.rstrip("s") ~ "_labels" if labels else column }} AS VARCHAR[])
{%- endmacro %}
