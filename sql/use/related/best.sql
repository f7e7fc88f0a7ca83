-- The best products for each cart, as cart.sql finds them for one. A cart's own items{{ ", and its customer's," if new_only }} vote themselves out.
{% from "use/related/macros.sql" import with_past with context %}
{% from "analyses/related/macros.sql" import units %}
{% set veto = "-1e6" %}
{# Two numbers as one are grouped and ranked twice as fast: a cart and a product, or a score and a product. #}
{% set width = catalogue.rows + 1 %}
{% macro pair(cart, id) %}{{ cart }} * {{ width }} + {{ id }}{% endmacro %}
WITH batch AS (
  SELECT * FROM {{ carts }}{{ " WHERE cart >= %d AND cart < %d" % (batch.start, batch.stop) if batch }}
), held AS (
  {{ sql.spread_ids("batch", ["cart"], "item") }}
{% if past %}
), bought AS (
  SELECT c.cart AS cart, b.id AS id, b.share AS share
  FROM batch AS c {{ sql.join }} {{ past }} AS b ON b.customer = c.customer{{ " AND " ~ sql.same("b.segment_name", "c.segment_name") if by }}
{% endif %}
), needs AS (
  -- So many best sellers are sure to fill the places.
  SELECT c.cart AS cart, {{ "c.segment_name AS segment_name, " if by }}{{ sql.least([catalogue.rows, "%d + %s%s" % (limit, sql.length("c.items"), " + coalesce(b.n, 0)" if new_only else "")]) }} AS places
  FROM batch AS c{{ " LEFT JOIN (SELECT cart, count(*) AS n FROM bought GROUP BY cart) AS b ON b.cart = c.cart" if new_only }}
), votes AS (
  SELECT {{ pair("cart", "item") }} AS pair, {{ sql.double(veto) }} AS score{{ ", %s AS share" % sql.double(0) if past }} FROM held WHERE item >= 0
  UNION ALL
  SELECT {{ pair("n.cart", "p.id") }}, 0{{ ", 0" if past }}
  FROM ({{ sql.steps("needs", "places") }}) AS n {{ sql.join }} {{ catalogue }} AS p ON p.place = n.step + 1{{ " AND " ~ sql.same("p.segment_name", "n.segment_name") if by }}
{% if links %}
  UNION ALL
  SELECT {{ pair("h.cart", "l.other") }}, l.score{{ ", 0" if past }} FROM held AS h {{ sql.join }} {{ links }} AS l ON l.id = h.item
{% endif %}
{% if past %}
  UNION ALL
  SELECT {{ pair("cart", "id") }}, {{ veto if new_only else 0 }}, share FROM bought
{% endif %}
), scored AS (
{% set score = "p.popularity + v.score" %}
{% set score = score if not past else with_past(score, "v.share") if links else "v.share + p.popularity / 1000" %}
  SELECT {{ sql.div("v.pair", width) }} AS cart, {{ pair(sql.bigint(units(score)), "%d - p.id" % catalogue.rows) }} AS standing
  FROM (SELECT pair, sum(score) AS score{{ ", max(share) AS share" if past }} FROM votes GROUP BY pair) AS v
  {{ sql.join }} (SELECT * FROM {{ catalogue }}{{ sql.once }}) AS p ON p.id = {{ sql.mod("v.pair", width) }} WHERE v.score >= 0
)
SELECT cart, place, {{ sql.int("%d - %s" % (catalogue.rows, sql.mod("standing", width))) }} AS id, {{ sql.double(sql.div("standing", width)) }} / 1073741824 AS score
FROM (SELECT cart, standing, row_number() OVER (PARTITION BY cart ORDER BY standing DESC) AS place FROM scored) AS ranked WHERE place <= {{ limit }}
