"""Times `related` beside a plain count of all pairs, and `recommend` on a million baskets.

python benchmarks/recommend.py [related|carts] [BASKETS]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import workloads

SOURCE = ["--table", "sales", "--basket", "order_id", "--item", "item"]
ALL_PAIRS = """
    CREATE TEMP TABLE pairs AS
    SELECT a.item AS a, b.item AS b, count(*) AS n
    FROM sales AS a JOIN sales AS b ON a.order_id = b.order_id AND a.item < b.item GROUP BY ALL"""
# name: the SQL of its lines, and a threshold that gives about 100,000 rules with lift above 1
SHOPS = {
    "remixed retail": (workloads.remixed, "0.000125"),
    "warehouse": (lambda baskets: workloads.warehouse(baskets, 50_000, skew=2), "0.000009"),
}


def timed(*arguments: object) -> str:
    started = time.perf_counter()
    subprocess.run([sys.executable, *map(str, arguments)], check=True, capture_output=True)
    return f"{time.perf_counter() - started:.1f} s"


def time_related(folder: Path) -> None:
    script = "import duckdb, sys; duckdb.connect(sys.argv[1], read_only=True).execute(sys.argv[2])"
    print(
        "all pairs, supermarket:", timed("-c", script, workloads.database("supermarket"), ALL_PAIRS)
    )
    for table in ("supermarket", "walk-ins-0x0", "walk-ins-5x9900", "supermarket-28M"):
        files = ["--db", workloads.database(table), "--output", folder / f"{table}.duckdb"]
        seconds = timed("-m", "sqlapriori", "related", *files, *SOURCE, "--memory-limit", "2GB")
        print(f"related, {table}: {seconds}", flush=True)
    cart = ["--db", folder / "supermarket.duckdb", 1, 20, 300]
    print("one cart, supermarket:", timed("-m", "sqlapriori", "recommend", *cart))


def time_carts(folder: Path, baskets: int = 1_000_000) -> None:
    for name, (lines, support) in SHOPS.items():
        if name == "remixed retail" and not workloads.available("retail"):
            print(f"{name}: skipped, because the public data sets are not in ../shared/data")
            continue
        path = folder / f"{name}.duckdb"
        with duckdb.connect(path) as connection:
            connection.execute(f"CREATE TABLE sales AS {lines(baskets)}")
        rules = ["--min-support", support, "--max-consequent", 1, "--min-confidence", 0.05]
        timed("-m", "sqlapriori", "run", "--db", path, *SOURCE, *rules)
        timed("-m", "sqlapriori", "related", "--db", path)
        for method in ("rules", "related"):
            seconds = timed(
                "-m", "sqlapriori", "recommend", "--db", path, *SOURCE, "--method", method
            )
            print(f"{name}, {baskets:,} baskets, {method}: {seconds}", flush=True)


if __name__ == "__main__":
    part, *sizes = sys.argv[1:] or [None]
    with tempfile.TemporaryDirectory() as folder:
        if part != "carts":
            time_related(Path(folder))
        if part != "related":
            time_carts(Path(folder), *map(int, sizes))
