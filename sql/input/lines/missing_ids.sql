-- Whether a row has no basket id, and whether one has a word such as NULL for it.
SELECT
  {% for column in key %}{{ " OR " if not loop.first }}EXISTS (FROM {{ rows }} WHERE {{ column }} IS NULL){% endfor %},
  {% for column in texts %}EXISTS (FROM {{ rows }} WHERE ({{ column }} >= '<' OR {{ column }} < '0') AND {{ column }} IN ({{ words | join(", ") }})) OR {% endfor %}false
