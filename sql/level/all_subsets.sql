-- For each frequent itemset and each of its items, the subset that is left without that item.
{% include "union.sql" %}
