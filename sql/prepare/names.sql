-- Every name that an option may call an item by: its value as text, or its label.
SELECT DISTINCT item, {{ sql.text("item") }} AS name FROM {{ line_counts }} WHERE item IS NOT NULL
{% if labels %}
UNION ALL SELECT item, label AS name FROM {{ labels }}
UNION ALL SELECT item, plain_label AS name FROM {{ labels }}
{% endif %}
