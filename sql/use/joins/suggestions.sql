-- For each basket, the best rule for each of the best items that it does not hold.
{% from "macros.sql" import and_same_segment, columns_of, same_basket with context %}
WITH offers AS (
  SELECT {{ columns_of("h", basket_key) }}, l.word AS word, min(l.rule) AS rule
  FROM {{ holders }} AS h {{ sql.join }} {{ links }} AS l ON l.antecedent = h.node GROUP BY {{ columns_of("h", basket_key, names=false) }}, l.word
), ranked AS (
  SELECT o.*, row_number() OVER (PARTITION BY {{ columns_of("o", basket_key, names=false) }} ORDER BY o.rule) AS place
  FROM offers AS o {{ sql.anti_join("(SELECT %s, %s AS word FROM %s%s) AS c" % (basket_key | join(", "), sql.text("item"), lines, sql.once), "c.word = o.word AND " ~ same_basket("c", "o") ~ and_same_segment("c", "o")) }}
)
SELECT {{ basket_key | join(", ") }}, place AS {{ sql.identifier("rank") }}, rule FROM ranked WHERE place <= {{ limit }}
