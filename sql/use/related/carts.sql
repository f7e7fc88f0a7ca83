-- One numbered row per cart, with its products' numbers.
{% from "macros.sql" import and_same_segment, columns_of with context %}
{% from "use/related/macros.sql" import customer_key with context %}
SELECT {{ sql.row_number(basket_key) }} * {{ parts }} + {{ part }} AS cart, {{ basket_key | join(", ") }}, {{ sql.distinct_list("ids") }} AS items
  {{- ", %s AS segment_name" % sql.text("segment_value") if by }}{{ ", %s AS customer" % customer_key("buyer") if with_customers }}
FROM (
  SELECT {{ columns_of("l", basket_key) }}, {{ sql.collect("coalesce(k.id, -1)") }} AS ids{{ ", min(l.customer) AS buyer" if with_customers }}
  FROM {{ lines }} AS l LEFT JOIN {{ known }} AS k ON k.item = l.item{{ and_same_segment("k", "l") }}
  WHERE {{ has_basket }}{{ " AND %s = %d" % (sql.mod(sql.hash(basket_id), parts), part) if parts > 1 }}
  GROUP BY {{ columns_of("l", basket_key, names=false) }}
) AS grouped
