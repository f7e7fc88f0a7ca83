-- Fails if an itemset of more than {{ depth }} items could be frequent: a cut-off answer must not pass for whole.
{% from "checks/macros.sql" import fail_on_problems %}
{% call fail_on_problems() %}
SELECT 'Itemsets of more than {{ depth }} items may exist. Export again with --max-length or a higher support.' AS problem
FROM {{ frequent }}
GROUP BY parent
HAVING count(*) > 1
{% endcall %}
