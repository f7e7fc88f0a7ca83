-- Fails if an option names an item that is not in the data.
SELECT CASE WHEN count(*) > 0 THEN {{ sql.fail(sql.concat(["'There is no item '", "min(w.name)"])) }} END AS failed
FROM ({% for name in wanted %}{{ " UNION ALL " if not loop.first }}SELECT {{ name }} AS name{% endfor %}) AS w
{{ sql.anti_join(names ~ " AS n", "n.name = w.name") }}
