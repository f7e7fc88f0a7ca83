{# A cell, or NULL if it holds a word for nothing. Among names the case counts, as Nan is a bread. #}
{% set word = "trim(%s)" % sql.text(column) %}
CASE WHEN {{ "lower(%s)" % word if any_case is defined else word }} NOT IN ({{ missing | join(", ") }}) THEN {{ column }} END
