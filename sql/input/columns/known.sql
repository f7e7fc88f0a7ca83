{# A cell, or NULL if it holds a word for nothing. #}
CASE WHEN lower(trim({{ sql.text(column) }})) NOT IN ({{ missing | join(", ") }}) THEN {{ column }} END
