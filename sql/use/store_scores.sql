-- Stores the suggestions, with the comment by which a later run knows the table for ours.
CREATE OR REPLACE TABLE {{ table }} AS {{ select }};
COMMENT ON TABLE {{ table }} IS {{ mark }}
