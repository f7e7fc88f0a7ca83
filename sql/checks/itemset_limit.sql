-- Fails if there are more than {{ limit }} itemsets.
{% from "checks/macros.sql" import fail_past %}
{{ fail_past(limit, "itemsets", "%s WHERE marks = %d" % (itemsets, required) if required else itemsets) }}
