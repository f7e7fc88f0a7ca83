"""Hit rates at five of `evaluate`'s methods beside EASE (Steck, 2019), on four public data sets.

python benchmarks/suggestions.py [latest|random] [NAME...]
"""

import hashlib
import math
import sys
from collections import Counter

import duckdb
import numpy as np
from workloads import PUBLIC

import sqlapriori

FILES = PUBLIC.parent / "files"
GUESSES, HOLDOUT, SEED = 5, 0.2, 1
PENALTIES = (200, 1000)
MOST_ITEMS = 5000  # the commonest; only Ta-Feng has more
# Each gives order_id, item, bought_at, and customer if it knows them.
SHOPS = {
    "Online Retail": f"""
        SELECT InvoiceNo AS order_id, trim(Description) AS item, InvoiceDate AS bought_at,
          CustomerID AS customer
        FROM read_csv('{FILES}/online_retail.csv.gz', types = {{InvoiceNo: VARCHAR}})
        WHERE Quantity > 0 AND item <> ''""",
    # It has no dates, so the latest baskets are each customer's last visits.
    "Ta-Feng": f"""
        SELECT order_id, product_id AS item, customer_id AS customer,
          visit / max(visit) OVER (PARTITION BY customer_id) AS bought_at
        FROM '{FILES}/tafeng.parquet'""",
    "bakery": f"""
        SELECT Transaction AS order_id, trim(Item) AS item, Transaction AS bought_at
        FROM '{FILES}/bakery.csv'""",
    "Groceries": f"""
        SELECT n AS order_id, trim(item) AS item, n AS bought_at
        FROM (
          SELECT generate_subscripts(lines, 1) AS n, unnest(lines) AS line
          FROM (SELECT string_split(content, chr(10)) AS lines
                FROM read_text('{FILES}/groceries.csv'))
        ), unnest(string_split(line, ',')) AS items(item) WHERE line <> ''""",
}
METHODS = ["popular", "rules", "related", "past alone", "related with past"]


def lot(*values: object) -> str:
    return hashlib.md5("|".join(map(str, (SEED, *values))).encode()).hexdigest()


def split(connection: duckdb.DuckDBPyConnection, latest: bool) -> tuple[list, list]:
    """The training baskets, and each trial's cart and hidden item, drawn as `evaluate` does."""
    rows = connection.sql(
        "SELECT order_id, max(bought_at), list(DISTINCT item) FROM sales GROUP BY 1 ORDER BY 1"
    ).fetchall()
    place = {basket: time if latest else lot(basket) for basket, time, _ in rows}
    cutoff = sorted(place.values())[-math.ceil(len(place) * HOLDOUT)]
    training, trials = [], []
    for basket, _, items in rows:
        if place[basket] < cutoff:
            training.append(items)
        elif len(items) > 1:
            hidden = min(items, key=lambda item, basket=basket: lot(basket, item))
            trials.append(([item for item in items if item != hidden], hidden))
    return training, trials


def ease(training: list, trials: list) -> float:
    """Its hit rate, at the better penalty."""
    sold = Counter(item for basket in training for item in sorted(basket))
    number = {item: n for n, (item, _) in enumerate(sold.most_common(MOST_ITEMS))}
    baskets = [[number[item] for item in basket if item in number] for basket in training]
    gram = np.zeros((len(number), len(number)), np.float32)
    for basket in baskets:
        gram[np.ix_(basket, basket)] += 1
    rates = []
    for penalty in PENALTIES:
        weights = np.linalg.inv(gram + penalty * np.eye(len(gram), dtype=np.float32))
        weights /= -np.diag(weights).copy()
        hits = 0
        for cart, hidden in trials:
            held = [number[item] for item in cart if item in number]
            scores = weights[held].sum(axis=0) if held else np.diag(gram).copy()
            scores[held] = -np.inf
            hits += number.get(hidden) in np.argpartition(-scores, GUESSES)[:GUESSES].tolist()
        rates.append(hits / len(trials))
    return max(rates)


def measure(name: str, latest: bool) -> str:
    connection = duckdb.connect()
    connection.execute(f"CREATE TABLE sales AS {SHOPS[name]}")
    columns = {"table": "sales", "basket": "order_id", "item": "item"}
    ours = sqlapriori.evaluate(connection, **columns, time="bought_at" if latest else None).figures
    training, trials = split(connection, latest)
    rules = ours["rules"]
    assert (len(training), len(trials)) == (rules["training_baskets"], rules["trials"])
    peer = ease(training, trials)
    cells = [name, f"{len(trials):,}", f"{100 * peer:.1f}"]
    for method in METHODS:
        rate = ours[method]["hit_rate"] if method in ours else None
        ratio = f" ({rate / peer:.2f})" if rate and "related" in method else ""
        cells.append("" if rate is None else f"{100 * rate:.1f}{ratio}")
    for kind in ("findings", "best_rules"):
        cells.append(f"{rules[f'{kind}_held_up']:,} of {rules[f'{kind}_tried']:,}")
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    how, *names = sys.argv[1:] or ["latest"]
    headings = ["data", "trials", "EASE", *METHODS, "findings held up", "best rules held up"]
    print(f"| {' | '.join(headings)} |\n|---{'|--:' * (len(headings) - 1)}|")
    for name in names or SHOPS:
        print(measure(name, how == "latest"), flush=True)
