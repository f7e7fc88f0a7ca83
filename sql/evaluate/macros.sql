{# A place in a shuffle that depends only on the seed and some values, on every engine and version. #}
{% macro lot(seed, values) %}
{% set parts = ["'%d'" % seed] %}
{% for value in values %}{{ parts.extend(["'|'", sql.text(value)]) or "" }}{% endfor %}
{{ sql.in_order(sql.md5(sql.concat(parts))) }}
{%- endmacro %}
