-- The values that the one-hot columns of text hold, besides some that are known.
SELECT DISTINCT unnest(cells) AS cell
FROM (
  SELECT [
    cell FOR cell IN [{% for column in columns %}CAST({{ column }} AS VARCHAR), {% endfor %}]
    IF {{ "cell NOT IN (%s)" % known | join(", ") if known else "cell IS NOT NULL" }}
  ] AS cells
  FROM {{ rows }}
)
LIMIT 100000
