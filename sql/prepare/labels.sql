-- The name to show for each item: its commonest label, else its id. Namesakes get the id added.
WITH ranked AS (
  SELECT
    item,
    label,
    row_number() OVER (
      PARTITION BY item ORDER BY CASE WHEN label IS NULL THEN 0 ELSE uses END DESC, {{ sql.in_order("label") }}
    ) AS use_rank
  FROM (SELECT item, label, count(*) AS uses FROM {{ lines }} WHERE item IS NOT NULL GROUP BY item, label) AS used
), commonest AS (
  SELECT item, coalesce(label, {{ sql.text("item") }}) AS plain_label FROM ranked WHERE use_rank = 1
)
SELECT
  item,
  plain_label,
  CASE
    WHEN count(*) OVER (PARTITION BY plain_label) = 1 THEN plain_label
    ELSE {{ sql.concat(["plain_label", "' ('", sql.text("item"), "')'"]) }}
  END AS label
FROM commonest
