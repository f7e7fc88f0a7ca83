-- The number of baskets and the count that makes an itemset frequent, for each segment.
-- A run without segments has just one.
WITH sizes AS (
{% if basket_key | length == 1 %}
  SELECT count(DISTINCT basket_1) AS baskets FROM {{ lines }}
{% else %}
  SELECT {{ "segment_value, " if source.segment }}count(*) AS baskets
  FROM (SELECT DISTINCT {{ basket_key | join(", ") }} FROM {{ lines }} WHERE {{ has_basket }}) AS ids
{% endif %}
{% if source.segment %}
  GROUP BY segment_value
{% endif %}
), thresholds AS (
  SELECT
    sizes.*,
{% if min_support %}
    -- The support times the baskets, rounded up in integers.
{% set scaled = "%s + %d" % (sql.times("baskets", min_support.numerator), min_support.denominator - 1) %}
{# Some engines round when they divide a wide number, so it is made a multiple first. #}
{% set scaled = scaled if min_support.numerator < 2 ** 24 else "%s - %s" % (scaled, sql.mod(scaled, min_support.denominator)) %}
    {{ sql.div(scaled, min_support.denominator) }} AS share
{% elif min_count %}
    0 AS share
{% else %}
    -- With no threshold given, the search goes down to 1% of all baskets, or to 10.
    CASE WHEN sum(baskets) OVER () < 1000 THEN {{ sql.div(sql.bigint("sum(baskets) OVER ()") ~ " + 99", 100) }} ELSE 10 END AS share
{% endif %}
  FROM sizes
)
{% set floor = min_count or (1 if min_support else 2) %}
SELECT
{% if source.segment %}
  {{ sql.int("row_number() OVER (ORDER BY segment_value)") }} AS segment,
  segment_value,
{% else %}
  1 AS segment,
{% endif %}
  baskets,
  {{ sql.bigint("CASE WHEN share > %d THEN share ELSE %d END" % (floor, floor)) }} AS min_count
FROM thresholds
