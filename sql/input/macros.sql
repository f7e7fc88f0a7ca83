{# What several of the input templates share. #}

{# Engines disagree on how NaN compares, but all spell it so. #}
{% macro is_number(value) %}lower({{ sql.text(value) }}) NOT IN ('nan', '-nan'){% endmacro %}

{# The item that a cell of a wide row stands for, or NULL. #}
{% macro cell_item(column, onehot, categorical, same_kind, absent, words_for_no) %}
{% set cell = column.name %}
{% if onehot %}
CASE WHEN {{ is_present(column, absent, words_for_no) }} THEN {{ column.title }} END
{%- else %}
{% set value = cell if column.text is defined or (same_kind and not categorical) else sql.text(cell) %}
{% set item = sql.concat([column.title, sql.text(cell)]) if categorical else value %}
{% set test = is_number(cell) if column.float is defined else "%s <> ''" % sql.text(cell) %}
CASE WHEN {{ test }} THEN {{ item }} END
{%- endif %}
{% endmacro %}

{% macro is_present(column, absent, words_for_no) %}
{% set cell = column.name %}
{% if column.boolean is defined %}
{{ cell }}
{%- elif column.float is defined %}
CASE WHEN {{ cell }} > 0 THEN {{ is_number(cell) }} END
{%- elif column.integer is defined or column.decimal is defined %}
{{ cell }} > 0
{%- elif absent %}
{{ sql.text(cell) }} NOT IN ({{ absent | join(", ") }})
{%- else %}
{# As text, this suits a boolean, a number and a word alike. Without its zeros, zero is empty. #}
replace(replace(lower(trim({{ sql.text(cell) }})), '0', ''), '.', '') NOT IN ({{ words_for_no | join(", ") }}) AND {{ sql.text(cell) }} NOT LIKE '-%'
{%- endif %}
{% endmacro %}

{# DuckDB only. What is left of a text without its outer spaces; most texts have none. #}
{% macro trimmed(text) %}
CASE WHEN {{ text }} < '!' OR {{ text }} >= '~' OR NOT regexp_matches({{ text }}, '[!-~]$')
  THEN nullif(regexp_replace({{ text }}, '^[\s\pZ\x00\x{200B}\x{FEFF}]+|[\s\pZ\x00\x{200B}\x{FEFF}]+$', '', 'g'), '') ELSE {{ text }} END
{%- endmacro %}
{% macro tidied(text) %}nfc_normalize({{ trimmed(text) }}){% endmacro %}
{% macro folded(text) %}lower(upper({{ tidied(text) }})){% endmacro %}
