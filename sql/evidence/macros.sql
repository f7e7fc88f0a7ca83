{# The one definition of what basket size alone would lead to. docs/findings.md explains it. #}

{# The chance that a basket with the side `a` also holds the side `b`, both rows of one size class.
   The items of `a` take places that those of `b` then cannot have (Hájek's approximation). #}
{% macro chance(a, b) %}
{% if records %}
{{ b }}.share
{%- else %}
{% set places = sql.greatest(["%s.spread - %s.lacking * (%s.size - 1) / (2 * %s.size)" % (b, b, b, b), "1e-9"]) %}
CASE WHEN {{ a }}.size + {{ b }}.size > {{ b }}.room THEN 0
      ELSE {{ b }}.share * power({{ sql.greatest(["0.05e0", "1 - %s.lacking * %s.lacking / %s.size / %s" % (a, b, b, places)]) }}, {{ b }}.size) END
{%- endif %}
{% endmacro %}

{# A sum that is the same in any order of rows: multiples of 2^-32 add up without rounding, to two million. #}
{% macro exact_sum(value) %}sum(floor({{ value }} * 4294967296e0 + 0.5e0)) / 4294967296e0{% endmacro %}

{# A rate's columns for `surprise`: of n trials, the share x that succeeded, and the share p that chance allows.
   As the expected count is an approximation, its odds are given 5% more. #}
{% macro rate(name, hits, trials, mean, fewer=false) %}
{% set x, p = "%s / %s" % (sql.double(hits), trials), sql.greatest(["1e-12", sql.least(["1 - 1e-12", "%s / %s" % (mean, trials)])]) %}
{% set x, p = ("1 - " ~ x, "(1 - %s)" % p) if fewer else (x, p) %}
{{ sql.double(trials) }} AS n_{{ name }}, {{ x }} AS x_{{ name }},
    {{ p if records else "1 / (1 + (1 / %s - 1) / 1.05e0)" % p }} AS p_{{ name }}
{%- endmacro %}

{# Minus the logarithm of a bound on the binomial tail: its first term, over 1 less the ratio of the next. #}
{% macro surprise(name) %}
{% set n, x, p = "n_" ~ name, "x_" ~ name, "p_" ~ name %}
{% set sharper = "ln(%s) / 2 + ln(1 - (1 - %s) * %s / ((%s + 1 / %s) * (1 - %s)))" % (sql.greatest([1, "6.28e0 * %s * %s * (1 - %s)" % (n, x, x)]), x, p, x, n, p) %}
CASE WHEN {{ x }} > {{ p }} THEN {{ n }} * ({{ x }} * ln({{ x }} / {{ p }}) + (1 - {{ x }}) * ln({{ sql.greatest(["1e-15", "1 - " ~ x]) }} / (1 - {{ p }})))
      + {{ sql.greatest([0, sharper]) }} ELSE 0 END
{%- endmacro %}

{# The logarithm of the tests that a rule of k items is one of: m^k / k! sets of the m items, each with 2^k - 2 rules.
   Each size has half the allowed error of the size before it, which adds the factor 2^(k-1). #}
{% macro log_tests(m, k) %}
{{ k }} * (ln({{ sql.double(m) }} / {{ k }}) + 1) - ln(6.28e0 * {{ k }}) / 2 + ln((power(2e0, {{ k }}) - 2) * power(2e0, {{ k }} - 1))
{%- endmacro %}
