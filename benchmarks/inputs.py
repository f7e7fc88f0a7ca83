"""Times each layout and source against the long table that holds the same baskets.

    python benchmarks/inputs.py [MILLIONS_OF_ITEM_OCCURRENCES] [CASE ...]

The target is twice the long table's time, plus DuckDB's own time to load the file.
"""

import sys
import tempfile
import time
from pathlib import Path

import duckdb

import sqlapriori

# Baskets of 10 items: from 5,000 products, from 50 (for one-hot), or a survey's 10 answers.
SKEWED = "pow(hash(n, k) % 1000003 / 1000003, 3)"
ITEMS = {
    "shop": f"'product ' || floor(5000 * {SKEWED})::INTEGER",
    "range": "'p' || (5 * k + hash(n, k) % 5)",
    "survey": "'q' || k || '=answer ' || hash(n, k) % 5",
}
LISTS = "SELECT order_id, list(item) AS items FROM long GROUP BY ALL"
LINES = "SELECT string_agg(item, ',') FROM long GROUP BY order_id"
ONEHOT = "SELECT {} FROM long GROUP BY order_id".format(
    ", ".join(f"bool_or(item = 'p{n}')::TINYINT AS p{n}" for n in range(50))
)
ANSWERS = "SELECT {} FROM long GROUP BY order_id".format(
    ", ".join(f"any_value(item[4:]) FILTER (item LIKE 'q{k}%') AS q{k}" for k in range(10))
)
# name: the baskets, their shape, and how they are held
CASES = {
    "long CSV": ("shop", "FROM long", "csv"),
    "long CSV, gzipped": ("shop", "FROM long", "csv.gz"),
    "long Parquet": ("shop", "FROM long", "parquet"),
    "long JSON Lines": ("shop", "FROM long", "jsonl"),
    "long pandas": ("shop", "FROM long", "df"),
    "long Polars": ("shop", "FROM long", "pl"),
    "long Arrow": ("shop", "FROM long", "to_arrow_table"),
    "long xlsx": ("shop", "FROM long", "xlsx"),
    "lines": ("shop", LINES, "txt"),
    "list table": ("shop", LISTS, "table"),
    "list JSON Lines": ("shop", LISTS, "jsonl"),
    "Python lists": ("shop", LISTS, "lists"),
    "onehot table": ("range", ONEHOT, "table"),
    "onehot CSV": ("range", ONEHOT, "csv"),
    "onehot pandas": ("range", ONEHOT, "df"),
    "categorical table": ("survey", ANSWERS, "table"),
    "categorical CSV": ("survey", ANSWERS, "csv"),
}
SHEET_ROWS = 1_048_575


def timed(work, *arguments, **options):
    """The best of two times, and the result."""
    times = []
    for _ in range(2):
        start = time.perf_counter()
        result = work(*arguments, **options)
        times.append(time.perf_counter() - start)
    return min(times), result


def mine(source=None, **options):
    result = sqlapriori.mine(source, min_support=0.01, min_confidence=0.5, **options)
    return result.itemsets.aggregate("count(*), sum(support_count)").fetchall()


def load(path):
    reader = f"read_csv('{path}', delim = '\t', header = false)" if path.suffix == ".txt" else None
    duckdb.connect().execute(f"CREATE TEMP TABLE t AS FROM {reader or repr(str(path))}")


def hold(db, select, form, folder):
    """The rows in that form, as mine()'s first argument and its options."""
    if form == "table":
        with duckdb.connect(db) as connection:
            connection.execute(f"CREATE OR REPLACE TABLE shaped AS {select}")
        return db, {"table": "shaped"}
    path = folder / f"data.{form}"
    with duckdb.connect(db) as connection:
        rows = connection.sql(select)
        if form == "lists":
            return [items for _, items in rows.fetchall()], {}
        if hasattr(rows, form):
            return getattr(rows, form)(), {}
        if form == "xlsx":
            rows.df().to_excel(path, index=False)
        else:
            how = {"txt": "(FORMAT csv, HEADER false, QUOTE '')", "jsonl": "(FORMAT json)"}
            connection.execute(f"COPY ({select}) TO '{path}' {how.get(form, '')}")
    return None, {"input": path}


def main(millions="1", *names):
    baskets = int(float(millions) * 100_000)
    print("| source | long table | DuckDB's load | target | time |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as scratch:
        folder, references = Path(scratch), {}
        for name in names or CASES:
            data, select, form = CASES[name]
            if form == "xlsx" and 10 * baskets > SHEET_ROWS:
                continue
            db = folder / f"{data}.duckdb"
            if data not in references:
                with duckdb.connect(db) as connection:
                    connection.execute(
                        f"CREATE TABLE long AS SELECT n AS order_id, {ITEMS[data]} AS item "
                        f"FROM (SELECT i // 10 AS n, i % 10 AS k FROM range({10 * baskets}) t(i))"
                    )
                references[data] = timed(mine, db, table="long")
            reference, expected = references[data]
            source, options = hold(db, select, form, folder)
            loading = timed(load, options["input"])[0] if source is None and form != "xlsx" else 0
            seconds, found = timed(mine, source, **options)
            assert found == expected, (name, found, expected)
            figures = (reference, loading, 2 * reference + loading, seconds)
            print(f"| {name} |", " | ".join(f"{each:.2f}" for each in figures), "|", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
