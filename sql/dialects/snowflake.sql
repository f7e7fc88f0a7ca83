{% set title = "Snowflake" %}
{% set command = "snowsql -o exit_on_error=true -d DATABASE -s SCHEMA -f FILE" %}

{# A plain name in lower case means what it would without quotes. Given in quotes, it stays as it is. #}
{% macro stored_name(name) %}
{% set given_quoted = name[1:] and name[0] == name[-1] == '"' %}
{% set plain = name.isascii() and name.replace("$", "_").isidentifier() and name.islower() %}
{{ name[1:-1] if given_quoted else name.upper() if plain else name }}
{%- endmacro %}
{% macro quoted(name) %}"{{ name.replace('"', '""') }}"{% endmacro %}
{% macro identifier(name) %}{{ sql.quoted(name if name in sql.exact_names else sql.stored_name(name)) }}{% endmacro %}
{% macro literal(text) %}{{ sql.backslashed(text) }}{% endmacro %}

{# `/` would round to six places. #}
{% macro div(a, b) %}{{ sql.bigint("(%s - mod(%s, %s)) / %s" % (a, a, b, b)) }}{% endmacro %}
{% macro infinity() %}{{ sql.double("'inf'") }}{% endmacro %}
{% macro hash(values) %}abs(hash({{ values | join(", ") }})){% endmacro %}
{% macro row_number(keys=none) %}row_number() OVER (ORDER BY NULL){% endmacro %}

{% macro bit(position) %}bitshiftleft(1, {{ position }}){% endmacro %}
{% macro bit_and(a, b) %}(bitand({{ a }}, {{ b }})){% endmacro %}
{% macro any_bits(word) %}bitor_agg({{ word }}){% endmacro %}
{# Adds up pairs of bits, then fours, then bytes. #}
{% macro popcount(word) %}
{% set pairs = "(%s - %s)" % (word, sql.bit_and("bitshiftright(%s, 1)" % word, 0x5555555555555555)) %}
{% set fours = "(%s + %s)" % (sql.bit_and(pairs, 0x3333333333333333), sql.bit_and("bitshiftright(%s, 2)" % pairs, 0x3333333333333333)) %}
mod({{ sql.bit_and("(%s + (bitshiftright(%s, 4)))" % (fours, fours), 0x0F0F0F0F0F0F0F0F) }}, 255)
{%- endmacro %}

{% macro sorted_list(value, order=none) %}array_agg({{ value }}) WITHIN GROUP (ORDER BY {{ order or value }}){% endmacro %}
{% macro first_of(list) %}{{ list }}[0]{% endmacro %}
{% macro length(list) %}array_size({{ list }}){% endmacro %}
{% macro contains(list, id) %}array_contains(CAST({{ id }} AS VARIANT), {{ list }}){% endmacro %}
{# The user's columns are qualified, since flatten has its own key, index, value and more. #}
{% macro spread(rows, columns, name, ids=false) %}
{% if ids %}
SELECT {{ (columns + ["%s AS %s" % (sql.int("element.value"), name)]) | join(", ") }} FROM {{ rows }}, LATERAL flatten(input => items) AS element
{%- else %}
SELECT {% for column in columns %}listed.{{ column }} AS {{ column }}, {% endfor %}{{ sql.text("element.value") }} AS {{ name }} FROM (SELECT * FROM {{ rows }}) AS listed, LATERAL flatten(input => listed.items) AS element
{%- endif %}
{% endmacro %}
{% macro steps(rows, count) %}
SELECT {{ rows }}.*, element.index AS step FROM {{ rows }}, LATERAL flatten(input => array_generate_range(0, {{ sql.int(count) }})) AS element
{%- endmacro %}

{% macro publish(results, stale, ready) %}{{ sql.replace_each(results, stale, ready, " COPY GRANTS") }}{% endmacro %}
