{# The rows of Parquet files. Folders such as store=North/ become columns. #}
read_parquet([{{ files | join(", ") }}], union_by_name = true)
