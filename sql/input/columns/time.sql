{# A text column as times. #}
{% from "input/macros.sql" import time %}
{{ time(column, style) }}
