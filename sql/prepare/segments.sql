-- The number of baskets, and the count that makes an itemset frequent. {{ "Each segment has its own." if source.segment else "Without --by, all are one segment." }}
{% if min_support %}
{% set scaled = "%s + %s - 1" % (sql.times("baskets", min_support.numerator), min_support.denominator) %}
{# The support times the baskets, rounded up. Some engines round when they divide a wide number, so it is made a multiple first. #}
{% set scaled = scaled if min_support.numerator < 2 ** 24 else "%s - %s" % (scaled, sql.mod(scaled, min_support.denominator)) %}
{% set share = sql.div(scaled, min_support.denominator) %}
{% elif not min_count %}
-- With no threshold given, the search goes down to 1% of all baskets, or to 10.
{% set share = "CASE WHEN sum(baskets) OVER () < 1000 THEN %s ELSE 10 END" % sql.div(sql.bigint("sum(baskets) OVER ()") ~ " + 99", 100) %}
{% endif %}
{% set floor = min_count or (1 if min_support else 2) %}
SELECT {{ sql.int("row_number() OVER (ORDER BY segment_value)") if source.segment else 1 }} AS segment, {{ "segment_value, " if source.segment }}baskets, {{ sql.bigint(sql.greatest([share, floor]) if share is defined else floor) }} AS min_count
{% if basket_sizes %}
FROM (SELECT {{ "segment_value, " if source.segment }}count(*) AS baskets FROM {{ basket_sizes }}{{ " GROUP BY segment_value" if source.segment }}) AS sizes
{% elif basket_key | length == 1 %}
FROM (SELECT count(DISTINCT basket_1) AS baskets FROM {{ lines }}) AS sizes
{% else %}
FROM (
  SELECT {{ "segment_value, " if source.segment }}count(*) AS baskets
  FROM (SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ lines }} WHERE {{ has_basket }}) AS ids{{ " GROUP BY segment_value" if source.segment }}
) AS sizes
{% endif %}
