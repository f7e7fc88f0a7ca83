-- Each basket's number of lines{{ ", and who bought it" if source.customer }}.
{% from "macros.sql" import columns_of with context %}
{% set item = "CASE WHEN x.item IS NULL THEN l.item END" if excluded else "l.item" %}
SELECT {{ columns_of("l", basket_key) }}, {{ sql.int("count(%s%s)" % ("DISTINCT " if relatives, item)) }} AS line_count
{%- for name in basket_facts %}, {{ sql.min_of_any("l.%s" % name) }} AS {{ name }}{% endfor %}

FROM {{ lines }} AS l
{% if excluded %}
LEFT JOIN {{ excluded }} AS x ON x.item = {{ sql.text("l.item") if relatives else "l.item" }} AND x.is_excluded = 1
{% endif %}
WHERE {{ has_basket }} GROUP BY {{ basket_key | join(", ") }}
