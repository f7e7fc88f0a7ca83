{# The lines, with each item in the spelling that is shown. #}
(
SELECT source.* REPLACE (CASE WHEN s.spelling IS NULL THEN CAST(source.{{ item }} AS VARCHAR) ELSE s.shown END AS {{ item }})
FROM {{ rows }}
LEFT JOIN (FROM {{ spellings }} WHERE spelling IS DISTINCT FROM shown) AS s ON s.spelling = source.{{ item }}
) AS source
