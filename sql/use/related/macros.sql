{# What scoring one cart and scoring many share. #}
{% from "analyses/related/macros.sql" import rounded %}
{% macro with_past(score, share) %}{{ rounded("(%s + 0.3e0 * %s * %s) * (1 + 8 * %s)" % (score, share, share, share)) }}{% endmacro %}
{# A customer's id as text, the same whether it was read as 17850 or as 17850.0. #}
{% macro customer_key(customer) %}replace({{ sql.concat([sql.text(customer), "'|'"]) }}, '.0|', '|'){% endmacro %}

{# A suggestion's last columns. `link` is the cart's strongest link to it, with the `basis`, `item` and `item_label` of its row. #}
{% macro why(link, share) %}
{% set name = link ~ ".item_label" if labels else sql.text(link ~ ".item") %}
{% set linked = sql.concat(["CASE %s.basis WHEN 'item' THEN 'goes with ' ELSE 'suits the category of ' END" % link, name]) %}
{% if share %}
coalesce({{ link }}.basis, CASE WHEN {{ share }} > 0 THEN 'customer' ELSE 'popular' END) AS basis, {{ link }}.item AS because_of,
  CASE WHEN {{ share }} > 0 THEN coalesce({{ sql.concat([linked, "', and bought before'"]) }}, 'bought before') ELSE coalesce({{ linked }}, 'best seller') END AS reason
{%- else %}
coalesce({{ link }}.basis, 'popular') AS basis, {{ link }}.item AS because_of, coalesce({{ linked }}, 'best seller') AS reason
{%- endif %}
{% endmacro %}
{% macro and_same_segment(a, b) %}{{ " AND " ~ sql.same(a ~ ".segment", b ~ ".segment") if by }}{% endmacro %}
{% macro is_first(row) %}{{ row }}.{{ sql.identifier("rank") }} = 1{% endmacro %}
