-- Count: the baskets in both a candidate's parent's bitmap and its last item's.
{% from "count/bitmaps/macros.sql" import bitmaps_of with context %}
WITH counts AS (
  SELECT
    c.id AS id,
    sum(b.weight * (
{% for word in range(words) %}
      {{ "+ " if not loop.first }}{{ sql.popcount(sql.bit_and("p.w%d" % word, "b.w%d" % word)) }}
{% endfor %}
    )) AS support_count
  {{ bitmaps_of(sliced_candidates or candidates, many=sliced_candidates) | indent(2) }}
  GROUP BY c.id
)
SELECT c.*, {{ sql.bigint("n.support_count") }} AS support_count
FROM {{ candidates }} AS c
JOIN {{ "(SELECT * FROM counts WHERE support_count >= %d)" % fewest if fewest else "counts" }} AS n ON n.id = c.id
