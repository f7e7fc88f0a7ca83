-- The itemsets of size {{ size }} that are frequent in either group.
SELECT DISTINCT id, segment, parent, item, anchor FROM {{ matched }}
