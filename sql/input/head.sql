{# The first rows only. #}
(SELECT * FROM {{ rows }} LIMIT {{ limit }}) AS source
