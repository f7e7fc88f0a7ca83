"""What shows in shuffled copies of real shops, and whether what is planted there comes first.

python benchmarks/findings.py [COPIES]
"""

import statistics
import sys
from collections import Counter
from itertools import chain
from pathlib import Path
from random import Random

import duckdb
import pyarrow
from workloads import FILES

import sqlapriori

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from shops import kept_apart, planted, shuffled

SHOPS = {
    "Groceries": f"""
        SELECT [trim(item) FOR item IN string_split(line, ',')]
        FROM read_csv('{FILES}/groceries.csv', columns = {{line: VARCHAR}}, delim = '\t',
                      header = false)""",
    "bakery": f"""
        SELECT list(Item) FROM '{FILES}/bakery.csv' GROUP BY Transaction ORDER BY Transaction""",
    "Online Retail": f"""
        SELECT list(Description) FROM read_csv('{FILES}/online_retail.csv.gz', all_varchar = true)
        WHERE Description IS NOT NULL AND Quantity::INT > 0
        GROUP BY InvoiceNo ORDER BY InvoiceNo""",
    "Ta-Feng": f"""
        SELECT list(product_id::VARCHAR) FROM '{FILES}/tafeng.parquet'
        GROUP BY order_id ORDER BY order_id""",
}


def lines_of(baskets, **columns):
    numbers = [n for n, basket in enumerate(baskets) for _ in basket]
    more = {name: list(map(value, numbers)) for name, value in columns.items()}
    return pyarrow.table({"order_id": numbers, "item": list(chain(*baskets)), **more})


def false_findings(lines, **options):
    """Whether each way of finding shows anything, and the median lifts of well-supported rules."""
    result = sqlapriori.mine(lines, measures="adjusted_lift", **options)
    shown = {
        "best rule": not all(rule.could_be_chance for rule in result.best_rules()),
        "p-value": sqlapriori.mine(lines, max_p_value=0.05, **options).rules.fetchall(),
        "substitute": sqlapriori.substitutes(lines, **options).rows.fetchall(),
        "bundle": sqlapriori.bundles(lines, **options).rows.fetchall(),
    }
    supported = result.rules.filter("support_count >= 50")
    [medians] = supported.aggregate("median(lift), median(adjusted_lift)").fetchall()
    return Counter(name for name in shown if shown[name]), medians


def plants_come_first(baskets, seed):
    """Each is planted by itself, among items of middling popularity, in 1.5% of the baskets."""
    ranked = [item for item, _ in Counter(chain(*baskets)).most_common()]
    middling, count = Random(seed).sample(ranked[15:45], 3), len(baskets) * 15 // 1000
    first = {}
    for name, items in [("pair", middling[:2]), ("triple", middling)]:
        lines = lines_of(planted(baskets, items, count, seed))
        rule, [bundle] = sqlapriori.mine(lines).best_rules()[0], sqlapriori.bundles(lines).first(1)
        found = set(rule.items) <= set(items) and not rule.could_be_chance
        first[name] = found and set(bundle["items"]) == set(items)
    apart = sqlapriori.substitutes(lines_of(kept_apart(baskets, *ranked[:2]))).first(1)
    first["substitutes"] = [{row["item"], row["other"]} for row in apart] == [set(ranked[:2])]

    bought = [{"habit", "also habit"}] * 200 + [{"gin", "tonic"}] * 60
    habits = [basket | more for basket, more in zip(baskets, bought, strict=False)] + baskets[260:]
    lines = lines_of(habits, customer_id=lambda n: 0 if n < 200 else n)
    best = sqlapriori.mine(lines, min_count=50, max_length=2).best_rules()
    first["60 customers, not 1"] = [set(r.items) for r in best if not r.could_be_chance] == bought[
        -1:
    ]
    return Counter(name for name in first if first[name])


def survey(seed):
    random = Random(seed)
    weights = [[random.random() ** 2 + 0.05 for _ in range(2 + n % 4)] for n in range(8)]
    answers = [random.choices("abcde"[: len(each)], each, k=20_000) for each in weights]
    return pyarrow.table({f"question_{n}": column for n, column in enumerate(answers)})


def row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main(copies):
    ways = ["best rule", "p-value", "substitute", "bundle"]
    plants = ["pair", "triple", "substitutes", "60 customers, not 1"]
    row("shuffled", "median lift", "adjusted", *ways, *plants)
    row(*["---"] * 11)
    for name in [*SHOPS, "independent answers"]:
        baskets = [set(b) for (b,) in duckdb.sql(SHOPS[name]).fetchall()] if name in SHOPS else []
        shown, first, medians = Counter(), Counter(), []
        for seed in range(copies):
            if baskets := shuffled(baskets, seed):
                false, lifts = false_findings(lines_of(baskets))
                first += plants_come_first(baskets, seed)
            else:
                false, lifts = false_findings(survey(seed), layout="categorical")
            shown += false
            medians.append(lifts)
        lifts = [f"{statistics.median(each):.2f}" for each in zip(*medians, strict=True)]
        row(
            name,
            *lifts,
            *(shown[way] for way in ways),
            *(first[p] if baskets else "" for p in plants),
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
