-- {{ "The work of `sqlapriori %s`" % job if job else "Frequent itemsets and association rules, found by Apriori" }}. For {{ sql.title }}.
-- Run it with: {{ sql.command }}
-- It replaces these tables, and only once the new ones are complete:
{% for table in tables %}
--   {{ table }}
{% endfor %}
-- It also makes and drops {{ "temporary " if sql.temporary }}tables named sqlapriori_work_...
{% if not sql.temporary %}
-- Others can see those, so do not run this script twice at the same time.
{% endif %}
{% if depth %}
-- It finds itemsets of up to {{ depth }} items. If longer ones may exist, it fails and replaces nothing.
{% endif %}
{% if top %}
-- The support below is what --top {{ top.top }} came to when this was written: {{ top.count }} of {{ top.baskets }} baskets.
{% endif %}
{% if plain %}
-- It counts by plain joins, which are easy to review. An export without --plan runs faster.
{% elif not job %}
-- It counts with bitmaps, for speed. For a short script of plain joins, export with --plan joins --max-length 3.
{% endif %}
-- Written by sqlapriori {{ version }}, as `sqlapriori export` with these options:
{% for argument in arguments %}
--   {{ argument }}
{% endfor %}
