-- The first of the own links of the products that have the strongest ones, for sales.
WITH own AS (SELECT * FROM related WHERE basis = 'item' AND rank <= {{ others }}
  QUALIFY score >= max(score) OVER (PARTITION BY {{ "segment, " if by }}item) / 5)
SELECT own.* FROM own JOIN (
  SELECT {{ "segment, " if by }}item, support_count * score AS interest FROM own WHERE rank = 1 ORDER BY interest DESC, item LIMIT 2000
) AS best ON best.item = own.item{{ " AND best.segment IS NOT DISTINCT FROM own.segment" if by }}
ORDER BY interest DESC, {{ "own.segment, " if by }}own.item, rank
