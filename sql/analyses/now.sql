SELECT {{ sql.now() }}
