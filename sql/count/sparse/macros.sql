{# A partner's cell within its anchor's row of the sieve, from its rank among the segment's items. #}
{% macro slot(rank) %}
{{ rank if sieve.width == sieve.own else sql.least([rank, "%d + %s" % (sieve.own, sql.bit_and(sql.term(rank), sieve.own - 1))]) }}
{%- endmacro %}
