"""Times `sqlapriori recommend` on a million baskets against about 100,000 rules.

python benchmarks/recommend.py [BASKETS]
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import workloads

import sqlapriori

# name: the SQL of its lines, and a threshold that gives about 100,000 rules with lift above 1
SHOPS = {
    "remixed retail": (workloads.remixed, "0.000125"),
    "warehouse": (lambda baskets: workloads.warehouse(baskets, 50_000, skew=2), "0.000009"),
}


def measure(name: str, baskets: int, path: Path) -> str:
    lines, support = SHOPS[name]
    with duckdb.connect(path) as connection:
        connection.execute(f"CREATE TABLE sales AS {lines(baskets)}")
    result = sqlapriori.mine(path, min_support=support, max_consequent=1, min_confidence=0.05)
    [(rules,)] = result.rules.filter("lift > 1").aggregate("count(*)").fetchall()
    del result
    command = [sys.executable, "-m", "sqlapriori", "recommend", "--db", path, "--table", "sales"]
    started = time.perf_counter()
    said = subprocess.run(command, check=True, capture_output=True, text=True).stdout
    seconds = time.perf_counter() - started
    return f"{name}: {baskets:,} baskets, {rules:,} rules, {seconds:.1f} s. {said.splitlines()[0]}"


if __name__ == "__main__":
    baskets = int(sys.argv[1]) if sys.argv[1:] else 1_000_000
    for name in SHOPS:
        if name == "remixed retail" and not workloads.available("retail"):
            print(f"{name}: skipped, because the public data sets are not in ../shared/data")
            continue
        with tempfile.TemporaryDirectory() as folder:
            print(measure(name, baskets, Path(folder, "shop.duckdb")), flush=True)
