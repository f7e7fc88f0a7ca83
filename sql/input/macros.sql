{# What several of the input templates share. #}

{# Engines disagree on how NaN compares, but all spell it so. #}
{% macro is_number(value) %}lower({{ sql.text(value) }}) NOT IN ('nan', '-nan'){% endmacro %}

{% macro is_filled(cell, kind) %}{{ is_number(cell) if kind.float is defined else "%s <> ''" % sql.text(cell) }}{% endmacro %}

{# A database may have imported an empty cell as empty text. #}
{% macro has_value(column, texts) %}{{ "%s <> ''" % sql.text(column) if column in texts else "%s IS NOT NULL" % column }}{% endmacro %}

{# What tells one item of one basket from all others: as columns, and as a join to those columns. #}
{% macro pair(source, name="sqlapriori_key") %}
{% for value in source.basket + (source.item,) + ((source.segment,) if source.segment else ()) %}{{ ", " if not loop.first }}{{ value }} AS {{ name }}_{{ loop.index }}{% endfor %}
{% endmacro %}
{% macro same_pair(source, name="sqlapriori_key") %}
{% for value in source.basket + (source.item,) %}{{ " AND " if not loop.first }}returned.{{ name }}_{{ loop.index }} = {{ value }}{% endfor %}
{{ " AND " ~ sql.same("returned.%s_%d" % (name, source.basket | length + 2), source.segment) if source.segment }}
{%- endmacro %}

{# The rest is DuckDB's. Loose matching compares folded texts, and shows tidied ones. #}
{% macro tidied(text) %}
nfc_normalize(nullif(regexp_replace(CAST({{ text }} AS VARCHAR), '^[\s\pZ\x00\x{200B}\x{FEFF}]+|[\s\pZ\x00\x{200B}\x{FEFF}]+$', '', 'g'), ''))
{%- endmacro %}
{% macro caseless(text) %}nfc_normalize(lower(upper(regexp_replace({{ tidied(text) }}, '\pZ', ' ', 'g')))){% endmacro %}
{# In a code, case matters. It is one word with a digit, or with `humps` capitals after small letters.
   Of column=value, the value counts. #}
{% macro is_code(text, humps=2) %}regexp_full_match({{ text }}, '(.*=)?([!-<>-~]*\d|([!-<>-~]*[a-z][A-Z]){ {{- humps -}} })[!-<>-~]*'){% endmacro %}
{% macro folded(text) %}CASE WHEN {{ is_code(tidied(text)) }} THEN {{ tidied(text) }} ELSE {{ caseless(text) }} END{% endmacro %}

{% macro filled_down(column) %}last_value({{ column }} IGNORE NULLS) OVER (ORDER BY sqlapriori_place){% endmacro %}

{# The distinct values of a text column, but for those that mean none. #}
{% macro distinct_values(rows, column, missing) %}
(
  SELECT value
  FROM (SELECT DISTINCT trim(value) AS value FROM (SELECT DISTINCT CAST({{ column }} AS VARCHAR) AS value FROM {{ rows }}))
  WHERE lower(value) NOT IN ({{ missing | join(", ") }})
)
{%- endmacro %}

{# A number without currency or spaces, and with its sign first: (3) and 3- are -3. #}
{% macro bare_number(text) %}
regexp_replace(regexp_replace({{ text }}, '[\p{Sc}\pZ''’]', '', 'g'), '^\((.+)\)$|^(.+)-$|^\x{2212}(.+)$', '-\1\2\3')
{%- endmacro %}

{# Text as a time, written year first (style 0), day first (1) or month first (2), or a time of day (3). #}
{% macro time(text, style) %}
{% if style == 0 %}
CASE
  WHEN regexp_matches({{ text }}, '^\d{4}\D')
    THEN coalesce(TRY_CAST({{ text }} AS TIMESTAMP), TRY_CAST(replace(regexp_replace({{ text }}, ' [-+][\d:]{4,5}$', ''), '.', '-') AS TIMESTAMP))
  WHEN regexp_full_match({{ text }}, '(19|20)\d{6}') THEN try_strptime({{ text }}, '%Y%m%d')
END
{%- elif style == 3 %}
CASE WHEN regexp_matches({{ text }}, '^\d\d?:') THEN coalesce(CAST(try_strptime({{ text }}, ['%I:%M %p', '%I:%M:%S %p']) AS TIME), TRY_CAST({{ text }} AS TIME)) END
{%- else %}
{% set dates = ["%d/%m/", "%d/%b/", "%d/%B/"] if style == 1 else ["%m/%d/", "%b/%d/", "%B/%d/"] %}
try_strptime(regexp_replace({{ text }}, '^(\w+)[-./ ](\w+),?[-./ ]', '\1/\2/'), [
  {% for date in dates %}{% for year in ["%y", "%Y"] %}{% for clock in ["", " %H:%M", " %H:%M:%S", " %I:%M %p", " %I:%M:%S %p"] %}'{{ date ~ year ~ clock }}', {% endfor %}{% endfor %}{% endfor %}
])
{%- endif %}
{% endmacro %}
