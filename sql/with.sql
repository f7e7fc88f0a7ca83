{# A SELECT, with the subqueries that it reads put before any of its own. #}
{% for line in comment %}
-- {{ line }}
{% endfor %}
{% for subquery in subqueries %}
{{ "WITH" if loop.first else ")," }} {{ subquery }} AS (
{{ subquery.select }}
{% endfor %}
){{ ", " if has_own else "\n" }}{{ body }}
