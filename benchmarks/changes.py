"""Measures `compare`: its false alarms and its finds on real shops, and its time against `run`.

python benchmarks/changes.py alarms [TRIES]
python benchmarks/changes.py time [MILLIONS_OF_ROWS ...]
"""

import statistics
import sys
import time

import duckdb
import workloads
from workloads import chance

import sqlapriori

FILES = workloads.PUBLIC.parent / "files"
SHOPS = {
    "Groceries": f"""
        SELECT order_id, trim(unnest(string_split(line, ','))) AS item
        FROM (SELECT row_number() OVER () AS order_id, line
              FROM read_csv('{FILES}/groceries.csv', columns = {{line: VARCHAR}}, delim = '\t',
                            header = false, auto_detect = false))""",
    "Online Retail": f"""
        SELECT dense_rank() OVER (ORDER BY InvoiceNo) AS order_id, StockCode AS item,
            CustomerID AS customer_id
        FROM read_csv('{FILES}/online_retail.csv.gz', all_varchar = true)
        WHERE Quantity::INTEGER > 0""",
    "Ta-Feng": f"SELECT order_id, product_id AS item, customer_id FROM '{FILES}/tafeng.parquet'",
}

# Each trial rewrites `halves`, the shop's lines with a random `half` of 1 or 2. In `sellers`,
# the products are ranked by their `share` of baskets. {luck} is new for each try.
AS_THEY_ARE = "FROM halves"
ADDED = """FROM halves UNION ALL SELECT DISTINCT h.* REPLACE (s.item AS item) FROM halves AS h,
    sellers AS s WHERE half = 2 AND place = {place} AND {luck} < share / (1 - share)"""
TRIALS = {
    "halves by basket": AS_THEY_ARE,
    "halves by customer": AS_THEY_ARE,
    "1 in 50 against the rest": "SELECT * REPLACE (if({luck} < 0.02, 1, 2) AS half) FROM halves",
    "best seller added, to double it": ADDED.replace("{place}", "1"),
    "tenth seller added, to double it": ADDED.replace("{place}", "10"),
    "best seller halved": """FROM halves
        WHERE half = 2 OR {luck} < 0.5 OR item <> (SELECT item FROM sellers WHERE place = 1)""",
    "baskets merged in twos": """
        SELECT * REPLACE (if(half = 2, -(dense_rank() OVER (ORDER BY half, {luck}, order_id) // 2),
                             order_id) AS order_id) FROM halves""",
    "every other line dropped": "FROM halves WHERE half = 2 OR {line_luck} < 0.5",
    "three random lines added": """
        WITH drawn AS MATERIALIZED (
            SELECT h.*, floor({more_luck} * (SELECT count(*) FROM shop))::BIGINT AS line
            FROM (SELECT DISTINCT * REPLACE (NULL AS item) FROM halves WHERE half = 2) AS h,
                range(3) AS more(k))
        FROM halves UNION ALL SELECT drawn.* EXCLUDE (line) REPLACE (shop.item AS item)
        FROM drawn JOIN shop ON shop.rowid = drawn.line""",
    "planted": """FROM halves UNION ALL
        SELECT * REPLACE ((SELECT item FROM sellers WHERE place = 30) AS item) FROM halves
        WHERE half = 2 AND {luck} < 0.5 AND item = (SELECT item FROM sellers WHERE place = 20)""",
}


def alarms(tries: int) -> None:
    for name, lines in SHOPS.items():
        shop = duckdb.connect()
        shop.execute(f"""
            CREATE TABLE shop AS {lines};
            CREATE TABLE sellers AS
            SELECT item, count(DISTINCT order_id) / any_value(baskets) AS share,
                row_number() OVER (ORDER BY share DESC, item) AS place
            FROM shop, (SELECT count(DISTINCT order_id) AS baskets FROM shop) GROUP BY item""")
        has_customers = "customer_id" in shop.table("shop").columns
        for trial in TRIALS:
            if has_customers or "customer" not in trial:
                hits = sum(is_hit(shop, trial, seed) for seed in range(tries))
                what = "found first" if trial == "planted" else "any change"
                print(f"{name}, {trial}: {what} in {hits} of {tries}", flush=True)


def is_hit(shop: duckdb.DuckDBPyConnection, trial: str, seed: int) -> bool:
    key = "coalesce(customer_id::TEXT, 'guest' || order_id)" if "customer" in trial else "order_id"
    keys = {"luck": "order_id", "line_luck": "order_id, item", "more_luck": "order_id, k"}
    lines = TRIALS[trial].format(**{n: chance(f"{each}, -1 - {seed}") for n, each in keys.items()})
    shop.execute(f"""
        CREATE OR REPLACE TABLE halves AS
        SELECT *, if({chance(f"{key}, {seed}")} < 0.5, 1, 2) AS half FROM shop;
        CREATE OR REPLACE TABLE sales AS {lines}""")
    answer = sqlapriori.compare(
        shop, table="sales", basket="order_id", item="item", group="half = 1"
    )
    [first] = answer.first(1)
    if trial != "planted":
        return first["change"] is not None
    pair = {
        item for (item,) in shop.sql("SELECT item FROM sellers WHERE place IN (20, 30)").fetchall()
    }
    return first["change"] == "stronger" and {*first["antecedent"], *first["consequent"]} == pair


def times(millions: list[int]) -> None:
    for rows in millions:
        shops = {"warehouse": workloads.warehouse(rows * 97_000, 50_000, skew=2)}
        if workloads.available("retail"):
            shops["remixed retail"] = workloads.remixed(rows * 97_000)
        for name, lines in shops.items():
            shop = duckdb.connect()
            shop.execute(f"""
                CREATE TABLE sales AS
                SELECT *, (hash(order_id) % 2)::INTEGER AS store FROM ({lines});
                CREATE TABLE with_customers AS
                SELECT *, (hash(order_id, 1) % {rows * 10_000})::INTEGER AS customer_id
                FROM sales""")
            for table in ("sales", "with_customers"):
                source = {"table": table, "basket": "order_id", "item": "item"}
                run = seconds(sqlapriori.mine, shop, **source)
                compare = seconds(sqlapriori.compare, shop, **source, group="store = 1")
                figures = (
                    f"{clock}: run {a:.2f} s, compare {b:.2f} s, {b / a:.1f} times"
                    for clock, a, b in zip(("wall", "CPU"), run, compare, strict=True)
                )
                print(f"{name}, {table}, {len(shop.table(table)):,} rows.", "; ".join(figures))


def seconds(call, shop, **options) -> tuple[float, float]:
    """The median of three, by the wall clock and in CPU time."""
    walls, cpus = [], []
    for _ in range(3):
        wall, cpu = time.perf_counter(), time.process_time()
        call(shop, **options)
        walls.append(time.perf_counter() - wall)
        cpus.append(time.process_time() - cpu)
    return statistics.median(walls), statistics.median(cpus)


if __name__ == "__main__":
    numbers = list(map(int, sys.argv[2:]))
    if sys.argv[1:2] == ["time"]:
        times(numbers or [1, 10])
    elif sys.argv[1:2] != ["alarms"]:
        sys.exit(__doc__)
    elif not FILES.is_dir():
        sys.exit("Skipped, because the public data sets are not in ../shared/data")
    else:
        alarms(*numbers or [10])
