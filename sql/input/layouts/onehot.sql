{# The item that a column is named for, if its cell marks it as present. #}
{% from "input/macros.sql" import is_number %}
{% set is_present %}
{% if kind.boolean is defined %}
{{ cell }}
{% elif kind.float is defined %}
CASE WHEN {{ cell }} > 0 THEN {{ is_number(cell) }} END
{% elif kind.integer is defined or kind.decimal is defined %}
{{ cell }} > 0
{% elif absent %}
{{ sql.text(cell) }} NOT IN ({{ absent | join(", ") }})
{% elif present %}
lower(trim({{ sql.text(cell) }})) IN ({% for word in present %}{{ ", " if not loop.first }}lower({{ word }}){% endfor %})
{% else %}
{# As text, this suits a boolean, a number and a word alike. Without its zeros, zero is empty. #}
replace(replace(lower(trim({{ sql.text(cell) }})), '0', ''), '.', '') NOT IN ({{ words_for_no | join(", ") }}) AND {{ sql.text(cell) }} NOT LIKE '-%'
{% endif %}
{% endset %}
CASE WHEN {{ is_present | trim }} THEN {{ title }} END
