-- The rules that beat chance.
SELECT * FROM {{ rules }} WHERE beats_chance = 1
