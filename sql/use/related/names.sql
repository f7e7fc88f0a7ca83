-- The products{{ " with these ids" if wanted }} as text, with the names that they are shown by.
{% from "use/related/macros.sql" import is_first with context %}
SELECT DISTINCT {{ sql.text("item") }}, {{ "item_label" if labels else sql.text("item") }} FROM {{ related }} AS p
WHERE {{ is_first("p") }}{{ " AND %s IN (%s)" % (sql.text("item"), wanted | join(", ")) if wanted }}
