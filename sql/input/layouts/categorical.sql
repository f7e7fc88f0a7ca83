{# The item column=value. #}
{% from "input/macros.sql" import is_filled %}
CASE WHEN {{ is_filled(cell, kind) }} THEN {{ sql.concat([prefix, sql.text(cell)]) }} END
