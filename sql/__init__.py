"""The SQL templates, installed as the package `sqlapriori_sql`."""
