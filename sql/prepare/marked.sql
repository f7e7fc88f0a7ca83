-- The items that options name. Each option has one bit of `marks`.
SELECT
  item,
{% for mark, wanted in marks %}
  {{ "+ " if not loop.first }}max(CASE WHEN name IN ({{ wanted | join(", ") }}) THEN {{ mark }} ELSE 0 END){{ " AS marks" if loop.last }}
{% endfor %}
FROM {{ names }}
WHERE name IN ({{ marks | map(attribute=1) | sum(start=[]) | join(", ") }})
GROUP BY item
