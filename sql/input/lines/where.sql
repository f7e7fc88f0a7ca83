{# The rows that meet a condition. It has its own lines, as it may end in a comment. #}
(SELECT * FROM {{ rows }} WHERE (
{{ condition }}
)) AS source_rows
