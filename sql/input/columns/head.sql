{# The first rows only. #}
(SELECT {{ columns | join(", ") }} FROM {{ rows }} LIMIT {{ limit }}) AS source_rows
