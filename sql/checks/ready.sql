-- Fails if a check finds a problem or a result is missing. Publishing depends on this table.
SELECT CASE WHEN count(*) > 0 THEN {{ sql.fail("min(problem)") }} END AS failed FROM (
{% for check in checks %}
{% if "WITH " in check.text or "UNION" in check.text %}
{{ "UNION ALL " if not loop.first }}SELECT problem FROM ({{ check.parted()[1] }}) AS check_{{ loop.index }}
{% else %}
{{ "UNION ALL " if not loop.first }}{{ check.parted()[1] }}
{% endif %}
{% endfor %}
{% if tables %}
{{ "UNION ALL " if checks }}SELECT {{ sql.text("''") }} AS problem FROM {{ tables | join(" CROSS JOIN ") }} WHERE 1 = 0
{% endif %}
) AS problems
