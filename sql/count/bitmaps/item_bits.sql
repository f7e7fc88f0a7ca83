-- Gives each item a bit for a basket's signature. In `common_bits`, each of a segment's {{ sql.word_bits }} commonest
-- items has its own; in `rare_bits`, all the others share them.
{% set bit = sql.bit(sql.mod("item_rank", sql.word_bits)) %}
SELECT
  ranked.*,
  CASE WHEN item_rank < {{ sql.word_bits }} THEN {{ bit }} ELSE 0 END AS common_bits,
  CASE WHEN item_rank < {{ sql.word_bits }} THEN 0 ELSE {{ bit }} END AS rare_bits
FROM (SELECT i.*, {{ sql.int("row_number() OVER (PARTITION BY segment ORDER BY id) - 1") if source.segment else "id" }} AS item_rank FROM {{ items }} AS i) AS ranked
