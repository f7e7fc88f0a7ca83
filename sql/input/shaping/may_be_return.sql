{# Whether a quantity could be zero or less. Text that starts with 1 to 9 is not, unless a sign ends it. #}
{% if is_text %}
(substr({{ quantity }}, 1, 1) NOT BETWEEN '1' AND '9' OR {{ quantity }} LIKE '%-')
{% else %}
{{ quantity }} <= 0
{% endif %}
