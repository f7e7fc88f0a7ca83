{# Joins each candidate c to its parent's bitmap p and its last item's bitmap b. The longer table comes first. #}
{% macro bitmaps_of(candidates, many=false) %}
{% set tables = ["%s AS p" % parents, "%s AS c" % candidates] %}
FROM {{ (tables | reverse if many else tables) | join("\n%s " % sql.join) }} ON c.parent = p.itemset
{{ sql.join }} {{ base }} AS b ON {{ "b.scope = c.anchor AND " if anchored }}b.item = c.item AND b.block = p.block
{%- endmacro %}
