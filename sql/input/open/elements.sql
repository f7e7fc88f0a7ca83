{# The elements of a column of lists. #}
(SELECT unnest({{ column }}) AS element FROM {{ rows }})
