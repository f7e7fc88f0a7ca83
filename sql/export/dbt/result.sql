-- A result table, replaced only once every check has passed and every result is complete.
-- depends_on: {{ after }}
SELECT * FROM {{ table }}
