SELECT options, notes FROM {{ run }}
