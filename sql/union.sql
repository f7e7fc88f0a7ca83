-- The rows of several tables as one.
{% for table in tables %}
SELECT * FROM {{ table }}
{{- "\nUNION ALL" if not loop.last }}
{% endfor %}
