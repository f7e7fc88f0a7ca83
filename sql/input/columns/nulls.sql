-- How many rows lack a value.
SELECT count(*) - count({{ value }}) FROM {{ rows }}
