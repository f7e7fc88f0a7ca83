{# What a line has of its own. Its copy for the target has nothing, or the item target=value. #}
{% if target %}
CASE WHEN sqlapriori_is_target = 0 THEN {{ sql.text(own) }} WHEN {{ sql.text(target) }} <> '' THEN {{ sql.concat([prefix, sql.text(target)]) }} END
{% else %}
CASE WHEN sqlapriori_is_target = 0 THEN {{ own }} END
{% endif %}
