{# A result table. It is built after all the work, and only if every check passes. #}
{% for model in after %}
-- depends_on: {{ model }}
{% endfor %}
{% if ready %}
SELECT * FROM (
{{ select }}
) AS result
WHERE (SELECT failed FROM (
{{ ready }}
) AS ready) IS NULL
{% else %}
{{ select }}
{% endif %}
