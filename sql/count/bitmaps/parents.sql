-- The bitmaps of the itemsets that the candidates extend. Empty blocks are left out.
{% from "count/bitmaps/macros.sql" import bitmaps_of with context %}
WITH extended AS (
  SELECT id, anchor, parent, item FROM {{ frequent }} WHERE id IN (SELECT parent FROM {{ candidates }}){{ sql.once }}
), shared AS (
  SELECT
    c.id AS itemset,
    p.block AS block,
{% for word in range(words) %}
    {{ sql.bit_and("p.w%d" % word, "b.w%d" % word) }} AS w{{ word }}{{ "," if not loop.last }}
{% endfor %}
  {{ bitmaps_of("extended") | indent(2) }}
)
SELECT * FROM shared
WHERE {% for word in range(words) %}{{ " OR " if not loop.first }}w{{ word }} <> 0{% endfor %}
