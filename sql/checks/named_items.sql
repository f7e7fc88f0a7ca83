-- An option names an item that is not in the data.
SELECT {{ sql.concat(["'There is no item '", "w.name"]) }} AS problem
FROM ({% for name in wanted %}{{ " UNION ALL " if not loop.first }}SELECT {{ name }} AS name{% endfor %}) AS w
{{ sql.anti_join(names ~ " AS n", "n.name = w.name") }}
