-- The baskets that each bitmap ranges over. Those whose head bits tell all merge into a weight;
-- the others keep their list of items.
{% if local %}
-- An anchor's scope is the baskets that hold it and maybe two of its partners, and it sees only those.
WITH signatures AS (
  SELECT scope, {{ sql.any_bits("head") }} AS head, {{ sql.any_bits("tail") }} AS tail
  FROM {{ members }}
  GROUP BY scope
)
{% set head, tail = sql.bit_and("b.head", "s.head"), sql.bit_and("b.tail", "s.tail") %}
SELECT s.scope AS scope, {{ head }} AS seen, b.items AS items, 1 AS weight
FROM ({{ sql.spread_ids(baskets, ["items", "head", "tail"], "anchor") }}) AS b
{{ sql.join }} signatures AS s ON s.scope = b.anchor
WHERE s.tail <> 0 AND {{ tail }} <> 0
UNION ALL
SELECT s.scope AS scope, {{ head }} AS seen, {{ sql.no_list() }} AS items, count(*) AS weight
FROM ({{ sql.spread_ids(baskets, ["head", "tail"], "anchor") }}) AS b
{{ sql.join }} signatures AS s ON s.scope = b.anchor
WHERE {{ tail }} = 0 AND {{ sql.popcount(head) }} >= 2
GROUP BY 1, 2
{% else %}
SELECT segment AS scope, head AS seen, items, 1 AS weight FROM {{ baskets }} WHERE tail <> 0
UNION ALL
SELECT segment AS scope, head AS seen, {{ sql.no_list() }} AS items, count(*) AS weight FROM {{ baskets }} WHERE tail = 0
GROUP BY segment, head
{% endif %}
