-- When a run was made, which tells it from every other.
SELECT CAST(make_timestamp(epoch_us(created_at)) AS VARCHAR) FROM {{ run }}
