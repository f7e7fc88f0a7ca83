"""Times a script written for mlxtend, with its own import and with sqlapriori's.

    python benchmarks/dropin.py [INPUT ...]

The script goes from a one-hot frame to rules. The best of up to three turns is shown, so imports
and compiling the templates are left out. Both must find the same itemsets and rules.
"""

import sys
import time
import warnings

import duckdb
import mlxtend.frequent_patterns
import pandas
import workloads

import sqlapriori.mlxtend

# A table of workloads.py, its first baskets, the support, and the confidence.
INPUTS = {
    "tiny": ("retail", 100, 0.05, 0.5),
    "small": ("retail", 5_000, 0.005, 0.5),
    "large": ("T10I4D100K", 100_000, 0.001, 0.5),
    "dense": ("mushroom", 10_000, 0.25, 0.9),
}
MOST_CELLS = 4e9  # mlxtend's apriori holds a cell for each basket and each item of each candidate


def onehot(table, baskets):
    with duckdb.connect(workloads.database(table), read_only=True) as connection:
        query = "SELECT list(item) FROM sales GROUP BY order_id ORDER BY order_id LIMIT ?"
        lists = [items for (items,) in connection.execute(query, [baskets]).fetchall()]
    encoder = sqlapriori.mlxtend.TransactionEncoder()
    return pandas.DataFrame(encoder.fit_transform(lists), columns=map(str, encoder.columns_))


def timed(name, function, *arguments, **keywords):
    """Prints the seconds, and returns the frame."""
    turns = []
    while len(turns) < 3 and sum(wall for wall, _ in turns) < 10:
        wall, processor = time.perf_counter(), time.process_time()
        frame = function(*arguments, **keywords)
        turns.append((time.perf_counter() - wall, time.process_time() - processor))
    wall, processor = map(min, zip(*turns, strict=True))
    print(
        f"  {name:36} {wall:7.3f} s {processor:7.3f} s of processor {len(frame):9,} rows",
        flush=True,
    )
    return frame


def compare(table, baskets, support, confidence):
    frame, ours, theirs = onehot(table, baskets), sqlapriori.mlxtend, mlxtend.frequent_patterns
    print(f"{table}: {frame.shape[0]:,} rows, {frame.shape[1]:,} columns, support {support}")
    low_memory = len(frame) * (frame.mean() >= support).sum() ** 2 > MOST_CELLS
    options = {"df": frame, "min_support": support, "use_colnames": True}
    itemsets = [
        timed("sqlapriori apriori", ours.apriori, **options),
        timed(
            "mlxtend apriori" + ", low_memory" * int(low_memory),
            theirs.apriori,
            **options,
            low_memory=low_memory,
        ),
        timed("mlxtend fpgrowth", theirs.fpgrowth, **options),
    ]
    rules = [
        timed(f"{name} association_rules", call, itemsets[0], min_threshold=confidence)
        for name, call in {
            "sqlapriori": ours.association_rules,
            "mlxtend": theirs.association_rules,
        }.items()
    ]
    for frames in (itemsets, rules):
        found = {frozenset(each.iloc[:, :5].itertuples(index=False, name=None)) for each in frames}
        if len(found) > 1:
            sys.exit("The frames differ.")


if __name__ == "__main__":
    warnings.filterwarnings("ignore", module="mlxtend")  # it divides by zero, and copes
    for name in sys.argv[1:] or INPUTS:
        compare(*INPUTS[name])
