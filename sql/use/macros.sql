{# What the templates that use a result share. Items are compared as text, whatever their type. #}
{% macro texts(list) %}CAST({{ list }} AS VARCHAR[]){% endmacro %}
{% macro segment_name() %}coalesce(CAST(segment AS VARCHAR), 'NULL'){% endmacro %}
{% from "input/macros.sql" import folded %}
{% macro spelling(item, loose) %}{{ folded(item) if loose else sql.text(item) }}{% endmacro %}
{% macro is_category(item, prefixes) %}
({% for prefix in prefixes %}substr({{ item }}, 1, length({{ prefix }})) = {{ prefix }} OR {% endfor %}1 = 0)
{%- endmacro %}
{# Whether two rows are of one basket. #}
{% macro same_basket(a, b) %}
{% for column in basket_key %}{{ " AND " if not loop.first }}{{ sql.same("%s.%s" % (a, column), "%s.%s" % (b, column)) }}{% endfor %}
{% endmacro %}
{# A rule as a suggestion. #}
{% macro suggestion(measures, labels) %}
{{ sql.first_of("consequent") }} AS item,{{ " %s AS item_label," % sql.first_of("consequent_labels") if labels }}
  {{ measures | join(", ") }},
  antecedent{{ ", antecedent_labels" if labels }}
{%- endmacro %}
{# The four counts that the measures are written in, from a stored rule; of an itemset, ab and n. #}
{% macro counts(type, rule=true) %}
CAST(support_count AS {{ type }}) AS ab, CAST(round(support_count / support) AS {{ type }}) AS n
{%- if rule %}, CAST(antecedent_count AS {{ type }}) AS a, CAST(consequent_count AS {{ type }}) AS b{% endif %}
{%- endmacro %}
