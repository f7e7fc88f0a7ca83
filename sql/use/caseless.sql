-- Each of some names without its case and stray spaces, as loose matching has it.
{% from "input/macros.sql" import caseless %}
SELECT name, {{ caseless("name") }} FROM (SELECT unnest(CAST(CAST({{ names }} AS JSON) AS VARCHAR[])) AS name)
