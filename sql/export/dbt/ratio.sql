{% raw %}
{# A threshold as the two whole numbers of a fraction, so that it is compared exactly. #}
{% macro sqlapriori_ratio(name, default, most=none) %}
  {% set given = var(name, default) | string | trim %}
  {% set parts = modules.re.fullmatch('(?=[.]?[0-9])([0-9]*)[.]?([0-9]*)(?:e-([0-9]+))?(?:/([1-9][0-9]*))? ?(%?)', given) %}
  {% if parts %}
    {% set whole, decimals, exponent, divisor, percent = parts.groups('') %}
    {% set top = (whole ~ decimals) | int %}
    {% set bottom = 10 ** (decimals | length + exponent | int + 2 * percent | length) * divisor | int(1) %}
  {% endif %}
  {% if not parts or (most and top > most * bottom) or [top, bottom] | max > 10 ** 18 %}
    {{ exceptions.raise_compiler_error(name ~ ' cannot be ' ~ given ~ '. Give a number such as ' ~ default ~ (', up to 1.' if most else '.')) }}
  {% endif %}
  {{ return({'numerator': top, 'denominator': bottom, 'count': [-(-top // bottom), 1] | max, 'text': given}) }}
{% endmacro %}
{% endraw %}
