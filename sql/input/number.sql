{# A text column as numbers: exact ones where `scale` decimals are enough. #}
{% set text = sql.text(column) %}
{% if not plain %}
{% set text = "replace(regexp_replace(%s, '[\\p{Sc}\\pZ%s]', '', 'g'), ',', '.')" % (text, "." if decimal_comma else ",") %}
{% endif %}
{% if scale is none %}
nullif(TRY_CAST({{ text }} AS DOUBLE), 'nan')
{% else %}
TRY_CAST({{ text }} AS {{ "DECIMAL(18, %d)" % scale if scale else "BIGINT" }})
{% endif %}
