{# The sieve's cell for the columns `anchor` and `partner`. #}
{% macro cell() %}
{% set place = "partner - first_id" if source.segment else "partner" %}
{{ "anchor" if sieve.batches else sql.bigint("anchor") }} * {{ sieve.width }} +
{%- if sieve.width == sieve.own %} {{ place }}
{%- else %} {{ sql.bit_and("(%s)" % place if source.segment else place, sieve.own - 1) }} + {{ sieve.own }} * {{ sql.indicator("%s >= %d" % (place, sieve.own)) }}
{%- endif %}
{% endmacro %}

{# Joins each candidate c to its parent's bitmap p and its last item's bitmap b. #}
{% macro bitmaps_of(candidates) %}
FROM {{ parents }} AS p
{{ sql.join }} {{ candidates }} AS c ON c.parent = p.itemset
{{ sql.join }} {{ base }} AS b ON {{ "b.scope = c.anchor AND " if local }}b.item = c.item AND b.block = p.block
{%- endmacro %}
