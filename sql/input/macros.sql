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

{# The rest is DuckDB's. Loose matching compares folded texts, and shows tidied ones. #}
{% macro tidied(text) %}
nfc_normalize(nullif(regexp_replace(CAST({{ text }} AS VARCHAR), '^[\s\pZ\x00\x{200B}\x{FEFF}]+|[\s\pZ\x00\x{200B}\x{FEFF}]+$', '', 'g'), ''))
{%- endmacro %}
{% macro folded(text) %}nfc_normalize(lower(upper(regexp_replace({{ tidied(text) }}, '\pZ', ' ', 'g')))){% endmacro %}

{# A cell of a file without its padding. Few have any, and asking is cheaper than trimming. #}
{% macro unpadded(cell, spaces, as_typed=false) %}
{% set trimmed %}trim({{ cell }}, {% for space in spaces %}{{ " || " if not loop.first }}chr({{ space }}){% endfor %}){% endset %}
{% if spaces %}
CASE WHEN {% for space in spaces %}{{ " OR " if not loop.first }}prefix({{ cell }}, chr({{ space }})) OR suffix({{ cell }}, chr({{ space }})){% endfor %}

    THEN CASE WHEN {{ trimmed }} <> '' THEN {{ cell if as_typed else trimmed }} END ELSE {{ cell }} END
{%- else %}
{{ cell }}
{%- endif %}
{% endmacro %}

{% macro read_text(path, delimiter, width) %}
read_csv(
  {{ path }}, auto_detect = false, header = false, strict_mode = true, compression = 'none', hive_partitioning = false,
  delim = {{ delimiter }}, quote = '"', escape = '"', new_line = '\n', max_line_size = 16000000, buffer_size = 16000000,
  columns = { {% for n in range(width) %}cell_{{ n }}: 'VARCHAR'{{ ", " if not loop.last }}{% endfor %} }
)
{%- endmacro %}

{# Text as a time, written year first (style 0), day first (1) or month first (2). #}
{% macro time(text, style) %}
{% if style == 0 %}
CASE WHEN regexp_matches({{ text }}, '^\d{4}\D') THEN TRY_CAST({{ text }} AS TIMESTAMP) END
{%- else %}
{% set dates = ["%d/%m/", "%d/%b/", "%d/%B/"] if style == 1 else ["%m/%d/", "%b/%d/", "%B/%d/"] %}
try_strptime(regexp_replace({{ text }}, '^(\w+)[-./ ](\w+),?[-./ ]', '\1/\2/'), [
  {% for date in dates %}{% for year in ["%y", "%Y"] %}{% for clock in ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"] %}'{{ date ~ year ~ clock }}', {% endfor %}{% endfor %}{% endfor %}
])
{%- endif %}
{% endmacro %}
