{# Joins each candidate c to its parent's bitmap p and its last item's bitmap b. #}
{% macro bitmaps_of(candidates) %}
FROM {{ parents }} AS p
{{ sql.join }} {{ candidates }} AS c ON c.parent = p.itemset
{{ sql.join }} {{ base }} AS b ON {{ "b.scope = c.anchor AND " if anchored }}b.item = c.item AND b.block = p.block
{%- endmacro %}
