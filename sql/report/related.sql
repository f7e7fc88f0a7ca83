-- The products of `related`, best sellers first: segment, item, name, place in the order that breaks ties, popularity and list.
-- Each segment holds the lists of an equal share of its products. A cart also needs the popularity of those that
-- are in a list, and of the next few best sellers. Scores are scaled to whole numbers, which add up exactly.
{% set labelled = has.item_label is defined %}
WITH links AS (
  SELECT {{ "CAST(segment AS VARCHAR)" if has.segment is defined else "NULL::VARCHAR" }} AS part, * FROM related
  {{ "WHERE coalesce(part, 'NULL') IN (%s)" % (only | join(", ") or "NULL") if only is not none }}
), products AS (
  SELECT
    part, item, min({{ "item_label" if labelled else "item" }}) AS name, min(popularity) AS popularity,
    sum(CASE basis WHEN 'popular' THEN 0.25 ELSE 1 END) AS room,
    row_number() OVER (PARTITION BY part ORDER BY min(popularity) DESC, item) AS position,
    row_number() OVER (PARTITION BY part ORDER BY item) AS turn,
    count(*) OVER (PARTITION BY part) AS product_count
  FROM links GROUP BY part, item
), marked AS (
  SELECT *, sum(room) OVER (ORDER BY (position - 1) / product_count, part) <= {{ limit }} AS is_listed FROM products
), held AS (
  SELECT l.* FROM links AS l SEMI JOIN marked AS p ON p.is_listed AND p.item = l.item AND p.part IS NOT DISTINCT FROM l.part
), lists AS (
  SELECT part, item, list(
    (CAST(other AS VARCHAR), CAST(score * {{ scale }} AS BIGINT), CASE basis WHEN 'category' THEN 0 ELSE support_count END, round(confidence, 4), round(adjusted_lift, 3))
    ORDER BY rank
  ) AS list
  FROM held GROUP BY part, item
)
SELECT p.part, p.product_count, CAST(p.item AS VARCHAR), CAST(p.name AS VARCHAR), p.turn, CAST(p.popularity * {{ scale }} AS BIGINT), l.list
FROM marked AS p
LEFT JOIN lists AS l ON l.item = p.item AND l.part IS NOT DISTINCT FROM p.part
LEFT JOIN (SELECT DISTINCT part, other FROM held) AS o ON o.other = p.item AND o.part IS NOT DISTINCT FROM p.part
QUALIFY o.other IS NOT NULL OR position <= count(l.item) OVER (PARTITION BY p.part) + {{ suggestions }}
ORDER BY p.product_count DESC, p.part, position
