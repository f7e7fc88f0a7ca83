-- Each finding that was tried again: its segment, its items as text, and whether its adjusted lift stayed above 1.
{% from "use/macros.sql" import texts %}
SELECT {{ "segment" if by else "NULL" }}, {{ texts("antecedent || consequent") }}, support_count > expected_count FROM retried
