-- The values that the one-hot columns of text hold.
SELECT DISTINCT cell
FROM (SELECT unnest([{% for column in columns %}CAST({{ column }} AS VARCHAR){{ ", " if not loop.last }}{% endfor %}]) AS cell FROM {{ rows }}) AS cells
WHERE cell IS NOT NULL
LIMIT 100000
