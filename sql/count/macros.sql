{# The sieve's cell for the columns `anchor` and `partner`. #}
{% macro cell() %}
{% set place = "partner - first_id" if source.segment else "partner" %}
{{ "anchor" if sieve.cells else sql.bigint("anchor") }} * {{ sieve.width }} +
{%- if sieve.width == sieve.own %} {{ place }}
{%- else %} CASE WHEN {{ place }} < {{ sieve.own }} THEN {{ place }} ELSE {{ sieve.own }} + {{ sql.mod(place, sieve.width - sieve.own) }} END
{%- endif %}
{% endmacro %}

{# Joins each candidate c to its parent's bitmap p and its last item's bitmap b. #}
{% macro bitmaps_of(candidates) %}
FROM {{ parents }} AS p
JOIN {{ candidates }} AS c ON c.parent = p.itemset
JOIN {{ base }} AS b ON {{ "b.scope = c.anchor AND " if local }}b.item = c.item AND b.block = p.block
{%- endmacro %}
