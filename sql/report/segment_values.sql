-- The segments of a table, or else of the result, as text.
{% if of is defined or by %}
SELECT DISTINCT CAST(segment AS VARCHAR) FROM {{ of | default("segments") }}
{% else %}
SELECT NULL
{% endif %}
