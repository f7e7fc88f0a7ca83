{# Batches side by side, which DuckDB runs on a thread each. #}
{% for batch in batches %}{{ "UNION ALL " if not loop.first }}SELECT * FROM ({{ batch }})
{% endfor %}
