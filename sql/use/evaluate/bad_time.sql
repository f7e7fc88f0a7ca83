-- A text that is no date or time in ISO form.
SELECT {{ time }} FROM {{ source.rows }} WHERE {{ time }} IS NOT NULL AND TRY_CAST({{ time }} AS TIMESTAMPTZ) IS NULL LIMIT 1
