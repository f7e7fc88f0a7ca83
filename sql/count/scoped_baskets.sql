-- The baskets that each bitmap ranges over, with those that look alike merged into a weight.
{% if local %}
-- An anchor's scope is the baskets that hold it and maybe two of its partners; it sees only those items.
WITH signatures AS (
  SELECT scope, {{ sql.any_bits("head") }} AS head, {{ sql.any_bits("tail") }} AS tail
  FROM {{ members }}
  GROUP BY scope
)
{% endif %}
{% macro scoped(with_tail) %}
{% if local %}
(
  SELECT s.scope AS scope, b.items AS items, {{ sql.bit_and("b.head", "s.head") }} AS head
  FROM ({{ sql.spread(baskets, ["items", "head", "tail"], "anchor") }}) AS b
  JOIN signatures AS s ON s.scope = b.anchor
{% if with_tail %}
  WHERE s.tail <> 0 AND {{ sql.bit_and("b.tail", "s.tail") }} <> 0
{% else %}
  WHERE {{ sql.bit_and("b.tail", "s.tail") }} = 0 AND {{ sql.popcount(sql.bit_and("b.head", "s.head")) }} >= 2
{% endif %}
) AS seen
{%- else %}
(SELECT segment AS scope, items, head FROM {{ baskets }} WHERE tail {{ "<>" if with_tail else "=" }} 0) AS seen
{%- endif %}
{% endmacro %}
SELECT scope, head, {{ sql.any_list("items") }} AS items, count(*) AS weight
FROM {{ scoped(with_tail=false) }}
GROUP BY scope, head
UNION ALL
SELECT scope, head, items, 1 AS weight
FROM {{ scoped(with_tail=true) }}
