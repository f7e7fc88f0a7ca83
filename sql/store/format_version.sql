SELECT format_version FROM {{ run }}
