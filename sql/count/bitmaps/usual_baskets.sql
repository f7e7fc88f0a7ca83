{# The baskets but for those that are set aside. #}
SELECT * FROM {{ baskets }} WHERE {{ sql.length("items") }} <= {{ longest }}
