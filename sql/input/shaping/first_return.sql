-- A line that may be no purchase.
SELECT 1 AS found FROM {{ rows }} WHERE {{ suspect }}{{ " OR %s IS NULL" % source.item if needs_item }} LIMIT 1
