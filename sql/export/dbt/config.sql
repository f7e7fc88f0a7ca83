{# How dbt builds a model. #}
{% set before %}{% for name, value in sql.settings.items() %}{{ sql.set_setting(name, sql.literal(value)) }}; {% endfor %}{% endset %}
{% set after = sql.after_create("{{ this }}") %}
{{ "{{" }} config(materialized="table", tags=["sqlapriori", "{{ tag }}"]
{{- ", copy_grants=true" if sql.title == "Snowflake" }}
{{- ', pre_hook="%s"' % before | trim if before }}
{{- ', post_hook="%s"' % after if after }}) {{ "}}" }}
