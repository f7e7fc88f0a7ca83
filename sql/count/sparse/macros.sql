{# The sieve's cell for the columns `anchor` and `partner`. #}
{% macro cell() %}
{% set partner_rank = "partner - first_id" if source.segment else "partner" %}
{{ "anchor" if sieve.batches else sql.bigint("anchor") }} * {{ sieve.width }} +
{%- if sieve.width == sieve.own %} {{ partner_rank }}
{%- else %} {{ sql.bit_and("(%s)" % partner_rank if source.segment else partner_rank, sieve.own - 1) }} + {{ sieve.own }} * {{ sql.indicator("%s >= %d" % (partner_rank, sieve.own)) }}
{%- endif %}
{% endmacro %}
