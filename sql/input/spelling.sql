-- How the item that an option names is shown.
{% from "input/macros.sql" import folded %}
SELECT shown FROM {{ spellings }} WHERE folded = {{ folded(name) }} LIMIT 1
