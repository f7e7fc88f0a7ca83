{# The lines, with each item in the spelling that is shown. #}
(
SELECT source_rows.* REPLACE (CASE WHEN s.spelling IS NULL THEN CAST(source_rows.{{ item }} AS VARCHAR) ELSE s.shown END AS {{ item }})
FROM {{ rows }}
LEFT JOIN (FROM {{ spellings }} WHERE spelling IS DISTINCT FROM shown) AS s ON s.spelling = source_rows.{{ item }}
) AS source_rows
