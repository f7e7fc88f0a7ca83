SELECT options FROM {{ run }}
