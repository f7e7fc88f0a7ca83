-- Count: every pair is a candidate, so the pairs come straight from the baskets.
{% from "macros.sql" import same_basket with context %}
SELECT (SELECT max(id) FROM {{ items }}) + {{ sql.row_number(["parent", "item"]) }} AS id, pairs.* FROM (
  SELECT a.segment AS segment, {{ sql.bigint("a.item") }} AS parent, b.item AS item,
{%- for name in constraints %} max({{ sql.greatest(["x." ~ name, "y." ~ name]) }}) AS {{ name }},{% endfor %} {{ sql.bigint("count(*)") }} AS support_count
  FROM {{ basket_items }} AS a JOIN {{ basket_items }} AS b ON {{ same_basket("b", "a") }}{{ " AND b.segment = a.segment" if source.segment }} AND b.item < a.item
{% if constraints %}
  {{ sql.join }} {{ items }} AS x ON x.id = a.item {{ sql.join }} {{ items }} AS y ON y.id = b.item
{% endif %}
  GROUP BY a.segment, a.item, b.item
) AS pairs
