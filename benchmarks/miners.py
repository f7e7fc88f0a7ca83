"""Each miner's fastest route from the table to a stored rules table.

Run as `python miners.py NAME DATABASE OUTPUT OPTIONS`, it times one of them, imports aside, and
prints the seconds, its peak memory and a digest of its answer as JSON.
"""

import gc
import importlib
import json
import math
import resource
import sys
import time
from fractions import Fraction

import duckdb

CONFIDENCE = 0.5
MEMORY_CAP = 20 * 2**30  # for a peer, so that it fails before the machine does


def sqlapriori(db, output, **options):
    import sqlapriori

    columns = {"table": "sales", "basket": "order_id", "item": "item"}
    defaults = {"min_confidence": CONFIDENCE, "max_consequent": 1}
    return sqlapriori.mine(db, output=output, **columns | defaults | options)


def frequent_baskets(db, min_support):
    """The basket count, the threshold, and a list of frequent items for each basket."""
    connection = duckdb.connect(db, read_only=True)
    [(baskets,)] = connection.execute("SELECT count(DISTINCT order_id) FROM sales").fetchall()
    min_count = math.ceil(Fraction(min_support) * baskets)
    rows = connection.execute(
        f"""SELECT list(item) FROM sales
            WHERE item IN (SELECT item FROM sales GROUP BY item HAVING count(*) >= {min_count})
            GROUP BY order_id"""
    ).fetchall()
    return baskets, min_count, [items for (items,) in rows]


def store(output, rules, baskets):
    """Store (consequent, antecedent, count, antecedent's count, consequent's count) tuples."""
    import pyarrow

    names = ["consequent", "antecedent", "ab", "a", "b"]
    columns = {name: [rule[n] for rule in rules] for n, name in enumerate(names)}
    with duckdb.connect(output) as connection:
        connection.register("found", pyarrow.table(columns))
        connection.execute(
            f"""CREATE TABLE apriori_rules AS
                SELECT antecedent, [consequent] AS consequent, ab AS support_count,
                    ab / {baskets} AS support, ab / a AS confidence, ab / a * {baskets} / b AS lift
                FROM found"""
        )


def pyfim(db, output, min_support, algorithm):
    import fim

    baskets, min_count, lists = frequent_baskets(db, min_support)
    settings = {"target": "r", "mode": "o", "zmin": 2, "report": "abh"}
    mine = getattr(fim, algorithm)
    store(output, mine(lists, supp=-min_count, conf=100 * CONFIDENCE, **settings), baskets)


def rusket(db, output, min_support):
    """It has no mode with one item on the right, so it is timed to its itemsets alone."""
    import rusket

    connection = duckdb.connect(db, read_only=True)
    select = "SELECT order_id::BIGINT AS basket, item FROM sales"
    if connection.sql("FROM sales").types[0] == "VARCHAR":
        select = """
            SELECT (hash(order_id) >> 1)::BIGINT AS basket, id AS item FROM sales
            JOIN (SELECT item, (row_number() OVER () - 1)::INTEGER AS id
                  FROM (SELECT DISTINCT item FROM sales)) USING (item)"""
    columns = connection.execute(select).fetchnumpy()
    miner = rusket.FPMiner(int(columns["item"].max()) + 1)
    miner.add_chunk(columns["basket"], columns["item"])
    return len(miner.mine(float(Fraction(min_support)) * (1 - 1e-9), use_colnames=False))


def mlxtend(db, output, min_support):
    import pandas
    from mlxtend.frequent_patterns import association_rules, fpgrowth
    from mlxtend.preprocessing import TransactionEncoder

    baskets, min_count, lists = frequent_baskets(db, min_support)
    encoder = TransactionEncoder()
    onehot = pandas.DataFrame.sparse.from_spmatrix(encoder.fit(lists).transform(lists, sparse=True))
    itemsets = fpgrowth(onehot, (min_count - 0.5) / len(lists))
    found = association_rules(itemsets, len(lists), min_threshold=CONFIDENCE - 1e-12)
    columns = ["consequents", "antecedents", "support", "antecedent support", "consequent support"]
    rules = [
        (
            encoder.columns_[min(right)],
            [encoder.columns_[item] for item in left],
            *(round(share * len(lists)) for share in shares),
        )
        for right, left, *shares in found[columns].itertuples(index=False)
        if len(right) == 1
    ]
    store(output, rules, baskets)


def efficient_apriori(db, output, min_support):
    from efficient_apriori import apriori

    baskets, min_count, lists = frequent_baskets(db, min_support)
    _, found = apriori(lists, (min_count - 0.5) / len(lists), CONFIDENCE, max_length=99)
    rules = [
        (rule.rhs[0], rule.lhs, rule.count_full, rule.count_lhs, rule.count_rhs)
        for rule in found
        if len(rule.rhs) == 1
    ]
    store(output, rules, baskets)


IMPORTS = {
    sqlapriori: ["sqlapriori"],
    pyfim: ["fim", "pyarrow.dataset", "pandas"],
    rusket: ["rusket", "pandas", "pyarrow"],
    mlxtend: ["mlxtend.frequent_patterns", "mlxtend.preprocessing", "pyarrow.dataset"],
    efficient_apriori: ["efficient_apriori", "pyarrow.dataset", "pandas"],
}


def digest(output):
    """The number of rules, and a sum that changes with any rule or count."""
    with duckdb.connect(output, read_only=True) as connection:
        return connection.execute(
            """SELECT count(*), sum(hash(
                   list_sort(antecedent)::VARCHAR || consequent::VARCHAR || support_count))
               FROM apriori_rules"""
        ).fetchall()[0]


def main(name, db, output, options):
    miner = globals()[name]
    for module in IMPORTS[miner]:
        importlib.import_module(module)
    if miner is not sqlapriori:
        gc.disable()
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    started = time.perf_counter()
    returned = miner(db, output, **json.loads(options))
    answer = {
        "seconds": time.perf_counter() - started,
        "megabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024,
    }
    if miner is rusket:
        answer["itemsets"] = returned
    else:
        answer["rules"], answer["digest"] = digest(output)
    if miner is sqlapriori:
        [(answer["itemsets"],)] = returned.itemsets.count("*").fetchall()
        answer["min_count"] = returned.run["min_count"]
    print(json.dumps(answer))


if __name__ == "__main__":
    main(*sys.argv[1:])
