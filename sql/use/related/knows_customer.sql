{% from "use/related/macros.sql" import customer_key with context %}
SELECT 1 FROM {{ purchases }} WHERE {{ customer_key("customer") }} = {{ customer_key(customer) }} LIMIT 1
