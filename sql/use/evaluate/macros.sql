{# A place in a shuffle that depends only on the seed and some values, on every DuckDB version. #}
{% macro lot(seed, values) %}md5(concat_ws('|', {{ seed }}, {{ values | join(", ") }})){% endmacro %}
