{# The rows of several tables as one. #}
{% for table in tables %}
{{ "UNION ALL " if not loop.first }}SELECT * FROM {{ table }}
{% endfor %}
