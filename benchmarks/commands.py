"""Times every command, through the command line and Python, from a table, a CSV file and a frame.

python benchmarks/commands.py [MILLIONS_OF_ROWS ...]
"""

import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb
from workloads import supermarket

import sqlapriori

ROWS_PER_BASKET = 9.27
READING = [
    "run",
    "run --min-support 0.001",
    "run --min-support 0.001 --by store",
    "run --min-support 0.001 --value amount",
    "run --min-support 0.005 --category aisle",
    "run --min-support 0.001 --max-p-value 0.05",
    "bundles",
    "substitutes",
    "related",
    "compare --group 'store < 3'",
    "explain --min-support 0.001",
    "evaluate",
]
USING = [
    "rules",
    "recommend 1 8",
    "recommend --table sales --method rules",
    "recommend --table sales --method related",
    "report --to report.html",
]
PYTHON = {"run": sqlapriori.mine} | {
    name: getattr(sqlapriori, name) for name in ("bundles", "substitutes", "related")
}


def timed(action, *arguments, **options):
    started = time.perf_counter()
    action(*arguments, **options)
    return f"{time.perf_counter() - started:.1f}"


def times(millions, folder):
    """Seconds, by what was done."""
    with duckdb.connect(folder / "shop.duckdb") as connection:
        connection.execute(
            f"""CREATE TABLE sales AS
                SELECT *, order_id % 7 AS store, 'aisle ' || item // 28 % 120 AS aisle,
                    1 + item % 9 AS amount
                FROM ({supermarket(int(millions * 1e6 / ROWS_PER_BASKET))})"""
        )
        connection.table("sales").write_csv(str(folder / "sales.csv"))
        frame = connection.table("sales").df()

    def command(words):
        arguments = [sys.executable, "-m", "sqlapriori", *shlex.split(words)]
        return timed(subprocess.run, arguments, cwd=folder, check=True, capture_output=True)

    found = {f"`{each}`": command(f"{each} --db shop.duckdb --table sales") for each in READING}
    found |= {f"`{each}`": command(f"{each} --db shop.duckdb") for each in USING}
    for name, call in PYTHON.items():
        found[f"`{name}` from a CSV file"] = command(f"{name} --input sales.csv")
        found[f"`{name}` in Python, from a pandas frame"] = timed(call, frame)
    return found


if __name__ == "__main__":
    sizes, columns = [int(each) for each in sys.argv[1:]] or [1, 10], []
    for millions in sizes:
        with tempfile.TemporaryDirectory() as folder:
            columns.append(times(millions, Path(folder)))
    print("| command | " + " | ".join(f"{n} M rows" for n in sizes) + " |")
    print("|---" + "|--:" * len(sizes) + "|")
    for what in columns[0]:
        print("| " + " | ".join([what, *(column[what] for column in columns)]) + " |")
