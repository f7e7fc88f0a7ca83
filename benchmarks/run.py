"""Times sqlapriori beside its peers, checks that they agree, and prints Markdown tables.

python benchmarks/run.py [--quick] [peers] [scale] [features]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import duckdb
import workloads
from workloads import WORKLOADS, available, database

HERE = Path(__file__).parent
FAST_PEERS = [
    ("pyfim", {"algorithm": "fpgrowth"}),
    ("pyfim", {"algorithm": "eclat"}),
    ("rusket", {}),
]
POPULAR_PEERS = ["mlxtend", "efficient_apriori"]


def measure(miner, table, cap=3600, **options):
    """The best of a few runs, each in its own process; None if it fails or passes the cap."""
    runs = []
    while len(runs) < 3 and sum(run["seconds"] for run in runs) < 8:
        with tempfile.TemporaryDirectory() as folder:
            arguments = [miner, database(table), Path(folder, "rules.duckdb"), json.dumps(options)]
            command = [sys.executable, HERE / "miners.py", *arguments]
            try:
                done = subprocess.run(command, capture_output=True, timeout=cap, text=True)
            except subprocess.TimeoutExpired:
                return None
        if done.returncode and miner == "sqlapriori":
            sys.exit(f"sqlapriori failed on {table}:\n{done.stderr}")
        if done.returncode:
            print(f"{miner} failed on {table}: {done.stderr.strip()[-200:]}", file=sys.stderr)
            return None
        runs.append(json.loads(done.stdout))
    return min(runs, key=lambda run: run["seconds"])


def ours(table, support=None, **options):
    return measure("sqlapriori", table, min_support=support, **options)


def check(expected, other, name):
    for figure in {"rules", "digest", "itemsets"} & expected.keys() & other.keys():
        if expected[figure] != other[figure]:
            sys.exit(f"{name} disagrees on {figure}: {other[figure]} against {expected[figure]}")


def shown(run):
    return f"{run['seconds']:.2f} s, {run['megabytes']:,.0f} MB" if run else "did not finish"


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells):
    print()
    row(*cells)
    row(*["---"] * len(cells))


def fastest(runs):
    return min(filter(None, runs), key=lambda run: run["seconds"], default=None)


def peers(arguments):
    names = ["sqlapriori", "PyFIM", "rusket", "mlxtend", "efficient-apriori"]
    heading("table", "support", "rules", *names, "fastest peer / sqlapriori")
    for workload in WORKLOADS:
        table, support = workload.table, workload.support
        if (arguments.quick and not workload.quick) or table not in (arguments.tables or [table]):
            continue
        if not available(table):
            print(f"Skipped {table}: {workloads.PUBLIC} is absent.", file=sys.stderr)
            continue
        own = ours(table, support)
        runs = {}
        for miner, options in FAST_PEERS + [(name, {}) for name in POPULAR_PEERS if workload.small]:
            if miner != "rusket" or not workload.dense:
                run = measure(miner, table, arguments.cap, min_support=support, **options)
                check(own, run or {}, f"{miner} on {table}")
                runs[miner] = fastest([runs.get(miner), run])
        best = fastest(runs.values())
        cells = [
            shown(runs[name]) if name in runs else ""
            for name in ["pyfim", "rusket", *POPULAR_PEERS]
        ]
        ratio = f"{best['seconds'] / own['seconds']:.1f}" if best else ""
        row(table, support, f"{own['rules']:,}", shown(own), *cells, ratio)


def compare(what, run, against, base):
    ratio = f"{run['seconds'] / base['seconds']:.2f}"
    row(what, shown(run), against, shown(base), ratio)


def scale(arguments):
    heading("job", "took", "against", "took", "ratio")
    usual = ours("remixed-31M", "0.0005")
    compare("31 M rows at 0.0005", usual, "3 M rows", ours("remixed-3M", "0.0005"))
    limited = ours("remixed-31M", "0.0005", memory_limit="500MB")
    check(usual, limited, "the limited run")
    compare("31 M rows, 500MB limit", limited, "no limit", usual)
    if arguments.quick:
        return
    dense = {"table": "chess", "support": "0.45", "no_rules": True}
    limited, free = ours(**dense, memory_limit="1GB"), ours(**dense)
    check(free, limited, "the limited run")
    compare(f"chess, {free['itemsets']:,} itemsets, 1GB limit", limited, "no limit", free)
    limited = ours("remixed-310M", "0.0005", memory_limit="2GB")
    free = ours("remixed-310M", "0.0005")
    check(free, limited, "the limited run")
    compare("310 M rows at 0.0005", free, "31 M rows", usual)
    compare("310 M rows, 2GB limit", limited, "no limit", free)


def features(arguments):
    heading("job", "took", "against", "took", "ratio")
    for table in ["retail", "connect"] + ([] if arguments.quick else ["remixed-31M", "warehouse"]):
        top = ours(table)
        given = ours(table, min_count=top["min_count"])
        check(given, top, "--top")
        compare(f"{table}, `--top 1000`", top, f"`--min-count {top['min_count']}`", given)
    plain = ours("chess", "0.6")
    splits = ours("chess", "0.6", max_consequent=None, min_confidence=0.97)
    what = f"chess, all splits, {splits['rules']:,} rules"
    compare(what, splits, f"one item on the right, {plain['rules']:,} rules", plain)
    for kind in ("closed", "maximal"):
        compare(f"chess, `--itemsets {kind}`", ours("chess", "0.6", itemsets=kind), "all", plain)
    if not arguments.quick:
        low = {"table": "remixed-31M", "support": "0.0001", "min_confidence": 0.001}
        focused = ours(**low, consequent=workloads.UNCOMMON_ITEM)
        what = f"31 M rows at 0.0001, one `--consequent`, {focused['rules']:,} rules"
        compare(what, focused, "every consequent", ours(**low))
        by_store = ours("stores", "0.005", by="store")
        compare(
            "31 M rows at 0.005, `--by` 100 stores", by_store, "as one", ours("stores", "0.005")
        )
    start_up()


def start_up():
    def best_of_five(*arguments):
        seconds = []
        for _ in range(5):
            started = time.perf_counter()
            subprocess.run([sys.executable, *arguments], check=True, capture_output=True)
            seconds.append(time.perf_counter() - started)
        return min(seconds)

    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "textbook.duckdb")
        with duckdb.connect(path) as connection:
            connection.execute(f"CREATE TABLE sales AS {workloads.TEXTBOOK}")
        whole = best_of_five("-m", "sqlapriori", "run", "--db", path, "--min-count", "2")
    bare = best_of_five("-c", "import duckdb")
    row("the whole command, nine baskets", f"{whole:.2f} s", "`import duckdb`", f"{bare:.2f} s", "")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (peers, scale, features)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    parser.add_argument("--quick", action="store_true", help="only the smaller jobs")
    parser.add_argument("--tables", nargs="+", help="compare with the peers on these only")
    parser.add_argument("--cap", type=float, default=45, help="seconds that a peer may take")
    arguments = parser.parse_args()
    for name in arguments.parts:
        if name == "peers" or workloads.PUBLIC.is_dir():
            parts[name](arguments)
        else:
            print(f"Skipped {name}: {workloads.PUBLIC} is absent.", file=sys.stderr)
