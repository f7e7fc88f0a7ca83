-- Fails if a threshold could not be decided exactly in 64-bit integers.
{% from "checks/macros.sql" import fail_on_problems %}
{% call fail_on_problems() %}
SELECT 'A threshold has too many digits for so many baskets on this engine. Round it.' AS problem
FROM {{ segments }}
WHERE baskets > {{ most_baskets }}
{% endcall %}
