{# An item of a result, from a row of the items table that has been joined to its labels as ROW_label. #}
{% macro item_as(row, name) %}
{{ row }}.item AS {{ name }}{{ ", %s_label.label AS %s_label" % (row, name) if labels }}
{%- endmacro %}
{% macro join_label(row) %}{{ "%s %s AS %s_label ON %s_label.item = %s.item" % (sql.join, labels, row, row, row) if labels }}{% endmacro %}
