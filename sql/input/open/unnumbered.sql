{# The rows, without the number that records.sql gave them. #}
(SELECT * EXCLUDE (basket) FROM {{ rows }}) AS source_rows
