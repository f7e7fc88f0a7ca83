-- The scores, the rules' first.
SELECT * FROM scores ORDER BY method <> 'rules', method
