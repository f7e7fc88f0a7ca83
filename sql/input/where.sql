(SELECT * FROM {{ rows }} WHERE (
{{ condition }}
)) AS source
