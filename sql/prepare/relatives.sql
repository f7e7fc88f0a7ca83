-- Each item or category with each of its ancestors, both ways round. No itemset holds such a pair.
{% set levels = range(source.categories | length + 1) %}
{% for a in levels %}
{% for b in levels if b != a %}
{{ "UNION ALL " if a > 0 or b > 1 }}SELECT ancestor_{{ a }} AS item, ancestor_{{ b }} AS relative, {{ 0 if a else 1 }} AS is_product FROM {{ lineages }}
{% endfor %}
{% endfor %}
