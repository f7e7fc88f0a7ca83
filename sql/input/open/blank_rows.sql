-- Removes the rows of a file that hold nothing, and counts them.
DELETE FROM {{ rows }} WHERE coalesce({{ columns | join(", ") }}, NULL) IS NULL
