{# The item in a cell of item1, item2, ... #}
{% from "input/macros.sql" import is_filled %}
CASE WHEN {{ is_filled(cell, kind) }} THEN {{ cell if same_kind or kind.text is defined else sql.text(cell) }} END
