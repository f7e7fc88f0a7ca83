-- A table that sqlapriori did not make has the name of a result.
SELECT {{ sql.concat(["table_name", "' exists and sqlapriori did not make it. Export again with another --prefix.'"]) }} AS problem FROM (
{%- include "store/owners.sql" %}) AS owners WHERE NOT ours
