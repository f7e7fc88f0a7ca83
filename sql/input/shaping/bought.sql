{# The lines of the items that were bought. #}
{% from "input/macros.sql" import same_pair %}
(
SELECT source_rows.*
FROM {{ "(SELECT * FROM %s WHERE %s IS NOT NULL) AS source_rows" % (source.rows, source.item) if needs_item else source.rows }}
{{ sql.anti_join("%s AS returned" % returns, same_pair(source)) }}
) AS source_rows
