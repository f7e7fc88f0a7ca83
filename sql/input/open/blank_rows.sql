-- Removes the rows of a file that hold nothing, and counts them.
DELETE FROM {{ table }}
WHERE coalesce({% for column in columns %}{{ "list_any_value(items)" if is_lines and loop.last else column }}, {% endfor %}NULL) IS NULL
