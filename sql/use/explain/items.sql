-- Some single items of each fate, with their names and the number of baskets that hold them.
WITH held AS (
  SELECT item, count(*) AS support_count
  FROM (
    SELECT DISTINCT {{ basket_id | join(", ") }}, l.item AS item
    FROM {{ lines }} AS l
    JOIN {{ segments }} AS s ON s.segment = {{ segment }}{{ " AND " ~ sql.same("s.segment_value", "l.segment_value") if source.segment }}
    WHERE {{ has_basket }} AND l.item IS NOT NULL
  ) AS pairs
  GROUP BY item
), fates AS (
  SELECT
    h.item AS item,
    h.support_count AS support_count,
    CASE
{% if named_items %}
      WHEN h.item IN (SELECT item FROM {{ named_items }} WHERE is_excluded = 1) THEN 'excluded'
{% endif %}
      WHEN h.support_count >= {{ min_count }} THEN 'kept' ELSE 'dropped'
    END AS fate
  FROM held AS h
)
SELECT r.fate, {{ "b.label" if labels else sql.text("r.item") }} AS name, r.support_count
FROM (
  SELECT fates.*, row_number() OVER (PARTITION BY fate ORDER BY support_count DESC, item) AS example FROM fates
) AS r
{% if labels %}
JOIN {{ labels }} AS b ON b.item = r.item
{% endif %}
WHERE r.example <= {{ limit }}
ORDER BY r.item
