-- Fails if there are more than {{ limit }} rules.
{% from "checks/macros.sql" import fail_past %}
{{ fail_past(limit, "rules", rules) }}
