{# The amount of a line: a column, or the product of several. #}
{% for factor in factors %}{{ " * " if not loop.first }}{{ sql.amount(factor) }}{% endfor %}
