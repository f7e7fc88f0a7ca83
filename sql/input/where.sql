{# The rows that --where keeps. The condition has its own lines, as it may end in a comment. #}
(SELECT * FROM {{ rows }} WHERE (
{{ condition }}
)) AS source
