-- Each item that a cart's rules suggest, with the best of them.
{% from "use/macros.sql" import suggestion %}
SELECT {{ "segment, " if by }}{{ suggestion(measures, labels) }}
FROM (
  SELECT * FROM ({{ rules }})
  QUALIFY rule = min(rule) OVER (PARTITION BY {{ "segment, " if by }}consequent)
)
{% if limit %}
QUALIFY row_number() OVER ({{ "PARTITION BY segment " if by }}ORDER BY rule) <= {{ limit }}
{% endif %}
ORDER BY {{ "segment, " if by }}rule
