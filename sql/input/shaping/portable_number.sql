{# Text as a number, on an engine that may lack TRY_CAST. NULL unless it starts like one. #}
CASE WHEN substr(trim({{ column }}), 1, 1) IN ('-', '.', {% for digit in range(10) %}'{{ digit }}'{{ ", " if not loop.last }}{% endfor %}) AND trim({{ column }}) <> '-'
  THEN {{ sql.double("replace(%s, ',', '.')" % column) }} END
