-- The prefix tree of the paths to look for: a node is its parent and one more item. The root is 0.
WITH wanted AS (
  SELECT DISTINCT unnest([{{ sides | join(", ") }}]) AS path FROM {{ paths }}
), prefixes AS MATERIALIZED (
  SELECT CAST(row_number() OVER () AS INTEGER) AS node, path
  FROM (SELECT DISTINCT path[:depth] AS path FROM (SELECT path, generate_subscripts(path, 1) AS depth FROM wanted))
), linked AS (
  SELECT child.node, coalesce(parent.node, 0) AS parent, child.path[-1] AS item, child.path
  FROM prefixes AS child
  LEFT JOIN prefixes AS parent ON parent.path = child.path[:len(child.path) - 1]
)
SELECT *, node IN (SELECT parent FROM linked) AS branches FROM linked
