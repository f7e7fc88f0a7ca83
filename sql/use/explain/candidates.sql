-- Some itemsets of each fate in one level, a row for each of their items. For a pruned itemset,
-- `spoils` marks the items without which the rest is not frequent.
WITH fates AS (
  SELECT
    j.id AS id, j.anchor AS anchor, j.parent AS parent, j.item AS item,
    coalesce(n.support_count, 0) AS support_count,
    CASE
      WHEN f.id IS NOT NULL THEN 'kept'
      WHEN c.id IS NULL THEN 'pruned'
{% if kin %}
      WHEN EXISTS (
        SELECT 1 FROM {{ kin }} AS k
        JOIN {{ items }} AS a ON a.item = k.item
        JOIN {{ items }} AS b ON b.item = k.relative
        WHERE a.id = j.anchor AND b.id = j.item
      ) THEN 'related'
{% endif %}
      ELSE 'dropped'
    END AS fate
  FROM {{ level.joined or level.counted }} AS j
  LEFT JOIN {{ level.candidates or level.counted }} AS c ON c.id = j.id
  LEFT JOIN {{ level.counted }} AS n ON n.id = j.id
  LEFT JOIN {{ level.frequent }} AS f ON f.id = j.id
  WHERE j.segment = {{ segment }}
), examples AS (
  SELECT *
  FROM (
    SELECT
      fates.*,
      row_number() OVER (PARTITION BY fate ORDER BY support_count DESC, anchor DESC, item DESC, parent) AS place
    FROM fates
  ) AS ranked
  WHERE place <= {{ limit }}
), members AS (
  SELECT id, item, 0 AS spoils FROM examples
  UNION ALL
  SELECT e.id AS id, s.item AS item, CASE WHEN f.id IS NULL THEN 1 ELSE 0 END AS spoils
  FROM examples AS e
  JOIN {{ previous.subsets }} AS s ON s.itemset = e.parent
  LEFT JOIN {{ previous.frequent }} AS f ON f.parent = s.subset AND f.item = e.item
)
SELECT e.id, e.fate, e.support_count, m.item, {{ "b.label" if labels else sql.text("i.item") }} AS name, m.spoils
FROM examples AS e
JOIN members AS m ON m.id = e.id
JOIN {{ items }} AS i ON i.id = m.item
{% if labels %}
JOIN {{ labels }} AS b ON b.item = i.item
{% endif %}
ORDER BY e.id, m.item DESC
