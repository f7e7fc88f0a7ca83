{# A score as a whole number of 2^-30ths. Such scores add up exactly, so the order of a sum cannot break a tie. #}
{% macro units(score) %}floor(({{ score }}) * 1073741824 + 0.5e0){% endmacro %}
{% macro rounded(score) %}{{ units(score) }} / 1073741824e0{% endmacro %}
