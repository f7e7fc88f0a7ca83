-- Each held-out basket of two or more products, with the one that is hidden{{ ", and whether its customer is yet to buy that" if purchases }}.
{% from "evaluate/macros.sql" import lot %}
{% from "macros.sql" import and_same_segment, columns_of, same_basket with context %}
{% from "use/macros.sql" import is_category %}
{% set is_target = is_category("item", [source.target_prefix]) if source.target_prefix %}
{% set key = basket_key | join(", ") %}
SELECT row_number() OVER (ORDER BY {{ columns_of("t", basket_key, names=false) }}) AS trial, {{ columns_of("t", basket_key) }}, t.shown AS shown, t.word AS hidden
{{- ", z.customer AS customer, CASE WHEN b.item IS NULL THEN 1 ELSE 0 END AS is_new" if purchases }}
FROM (
  SELECT {{ key }}, {{ sql.text("item") }} AS word, {{ sql.indicator(is_target) if is_target else 1 }} AS may_hide, count(*) OVER (PARTITION BY {{ key }}) - 1 AS shown,
    row_number() OVER (PARTITION BY {{ key }} ORDER BY {{ "%s DESC, " % sql.indicator(is_target) if is_target }}{{ lot(seed, basket_id + ["item"]) }}) AS drawn
  FROM {{ products }}
) AS t
{% if purchases %}
{{ sql.join }} {{ basket_sizes }} AS z ON {{ same_basket("z", "t") }}{{ and_same_segment("z", "t") }}
LEFT JOIN {{ purchases }} AS b ON b.customer = z.customer AND {{ sql.text("b.item") }} = t.word{{ " AND " ~ sql.same("b.segment", "t.segment_value") if source.segment }}
{% endif %}
WHERE t.drawn = 1 AND t.shown > 0 AND t.may_hide = 1
