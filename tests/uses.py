"""A random shop with every kind of column, and a brute force for suggestions."""

import random
from collections import defaultdict
from fractions import Fraction

import duckdb
import oracle
from click.testing import CliRunner
from helpers import create, random_baskets

from sqlapriori.cli import main

COLUMNS = {"table": "sales", "basket": "order_id", "item": "item"}
HOSTILE = [
    "<img src=x onerror=alert(1)>",
    "</script><b>&amp;",
    "[red]x[/red] \x1b[31m",
    "=1+1",
    'it\'s "q", %{x} $a$',
]


def call(*arguments):
    """Run a command in this process, which is quicker than starting another."""
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def aisle(item):
    return f"a{int(item[1:]) % 3}"


def full_shop(seed, path=":memory:", size=80):
    """The connection, and the baskets as {(store, order_id): items}. One store is NULL."""
    draw = random.Random(seed)
    baskets = {
        (draw.choice(["north", "south", None]), n): basket or [None]
        for n, basket in enumerate(random_baskets(draw, size, 9, 6))
    }
    rows = [
        (n, store, n // 7, item, item and item.upper() + " pack", item and aisle(item), 2)
        for (store, n), basket in baskets.items()
        for item in basket
    ]
    text = dict.fromkeys(["item", "title", "aisle"], "VARCHAR")
    types = {"order_id": "INTEGER", "store": "VARCHAR", "day": "INTEGER", **text, "amount": "INT"}
    connection = create(duckdb.connect(path), "sales", rows, **types)
    return connection, {key: set(basket) - {None} for key, basket in baskets.items()}


def segmented(baskets, by):
    """{segment: {order_id: items}}, with the one segment "all" for a run without any."""
    found = defaultdict(dict)
    for (store, n), items in baskets.items():
        found[store if by else "all"][n] = items
    return found


def with_aisles(items):
    return items | {f"aisle={aisle(item)}" for item in items}


def mined(baskets, min_count, min_confidence=Fraction(1, 10)):
    """(antecedent, consequent): measures. No itemset holds an item with its own aisle."""
    itemsets = {
        items: count
        for items, count in oracle.frequent(baskets, min_count).items()
        if not any(item[0] == "i" and f"aisle={aisle(item)}" in items for item in items)
    }
    n = len(baskets)
    return {
        rule: {
            "support_count": ab,
            "support": Fraction(ab, n),
            "confidence": Fraction(ab, a),
            "lift": Fraction(ab * n, a * b),
            "leverage": Fraction(ab * n - a * b, n * n),
            "jaccard": Fraction(ab, a + b - ab),
        }
        for rule, (ab, a, b) in oracle.rules(itemsets, min_confidence).items()
    }


def suggest(rules, cart, rank_by="confidence"):
    """(item, antecedent) for each suggestion, best first."""
    fired = sorted(
        (
            [-measures[name] for name in (rank_by, "confidence", "lift", "support_count")],
            *right,
            len(left),
            sorted(left),
        )
        for (left, right), measures in rules.items()
        if len(right) == 1 and measures["lift"] > 1 and left <= cart and not right <= cart
    )
    best = {}
    for _, item, _, left in fired:
        if not item.startswith("aisle="):
            best.setdefault(item, left)
    return list(best.items())
