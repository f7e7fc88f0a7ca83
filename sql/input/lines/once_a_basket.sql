-- For each of some columns, whether no basket has it on two lines.
SELECT {% for column in columns %}max(filled_{{ loop.index }}) = 1, {% endfor %}

FROM (
  SELECT {% for column in columns %}count({{ column }}) AS filled_{{ loop.index }}, {% endfor %}

  FROM {{ rows }}
  WHERE {{ key | join(" IS NOT NULL AND ") }} IS NOT NULL
  GROUP BY {{ key | join(", ") }}
)
