-- Suggestions, by the columns up to their rank.
SELECT * FROM {{ table }} ORDER BY {{ columns | join(", ") }}
