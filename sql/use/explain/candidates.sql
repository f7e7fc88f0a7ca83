-- Some itemsets of each fate in one level, a row for each of their items. For a pruned itemset,
-- `spoils` marks the items without which the rest is not frequent.
{% macro same_as_joined(row) %}{{ row }}.parent = j.parent AND {{ row }}.item = j.item{% endmacro %}
WITH fates AS (
  SELECT
    j.parent AS parent, j.item AS item, coalesce(n.support_count, 0) AS support_count,
    CASE
      WHEN f.id IS NOT NULL THEN 'kept'
{% if level.candidates %}
      WHEN c.id IS NULL THEN 'pruned'
{% elif relatives %}
      WHEN EXISTS (
        SELECT 1 FROM {{ relatives }} AS k
        JOIN {{ items }} AS a ON a.item = k.item
        JOIN {{ items }} AS b ON b.item = k.relative
        WHERE a.id = j.parent AND b.id = j.item
      ) THEN 'related'
{% endif %}
      ELSE 'dropped'
    END AS fate
  FROM {{ joined }} AS j
{% if level.candidates %}
  LEFT JOIN {{ level.candidates }} AS c ON {{ same_as_joined("c") }}
{% endif %}
  LEFT JOIN {{ level.counted }} AS n ON {{ same_as_joined("n") }}
  LEFT JOIN {{ level.frequent }} AS f ON {{ same_as_joined("f") }}
  WHERE j.segment = {{ segment }}
), examples AS (
  SELECT *
  FROM (
    SELECT fates.*, row_number() OVER (PARTITION BY fate ORDER BY support_count DESC, parent DESC, item DESC) AS example
    FROM fates
  ) AS ranked
  WHERE example <= {{ limit }}
), members AS (
  SELECT fate, example, item, 0 AS spoils FROM examples
  UNION ALL
  SELECT e.fate AS fate, e.example AS example, s.item AS item, CASE WHEN f.id IS NULL THEN 1 ELSE 0 END AS spoils
  FROM examples AS e
  JOIN {{ previous.subsets }} AS s ON s.itemset = e.parent
  LEFT JOIN {{ previous.frequent }} AS f ON f.parent = s.subset AND f.item = e.item
)
SELECT e.example, e.fate, e.support_count, m.item, {{ "b.label" if labels else sql.text("i.item") }} AS name, m.spoils
FROM examples AS e
JOIN members AS m ON m.fate = e.fate AND m.example = e.example
JOIN {{ items }} AS i ON i.id = m.item
{% if labels %}
JOIN {{ labels }} AS b ON b.item = i.item
{% endif %}
ORDER BY e.fate, e.example, m.item DESC
