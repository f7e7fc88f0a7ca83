{# A text column as numbers: exact ones, if their `digits` allow. #}
{% from "input/macros.sql" import bare_number %}
{% set text = sql.text(column) %}
{% if not plain %}
{% set text = "replace(replace(%s, '%s', ''), ',', '.')" % (bare_number(text), "." if decimal_comma else ",") %}
{% endif %}
{% if digits + scale > 38 %}
nullif(TRY_CAST({{ text }} AS DOUBLE), 'nan')
{% elif digits + scale > 18 %}
TRY_CAST({{ text }} AS DECIMAL(38, {{ scale }}))
{% else %}
TRY_CAST({{ text }} AS {{ "DECIMAL(18, %d)" % scale if scale else "BIGINT" }})
{% endif %}
