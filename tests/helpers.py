"""Small tools that the tests share."""

import json
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

ROOT = Path(__file__).parent.parent
FIXTURES = ROOT / "fixtures"
SHARED = ROOT.parent / "shared" / "data"
needs_public_data = pytest.mark.skipif(
    not SHARED.is_dir(), reason="the public data sets are not in ../shared/data"
)
TEXTBOOK = [
    line.split()
    for line in [
        "I1 I2 I5",
        "I2 I4",
        "I2 I3",
        "I1 I2 I4",
        "I1 I3",
        "I2 I3",
        "I1 I3",
        "I1 I2 I3 I5",
        "I1 I2 I3",
    ]
]


def create(connection, name, rows, **types):
    """Make a table of the rows, with the given columns and types."""
    records = json.dumps([dict(zip(types, row, strict=True)) for row in rows], default=str)
    connection.execute(
        f"CREATE OR REPLACE TABLE {name} AS SELECT unnest(from_json(?, ?), recursive := true)",
        [records, json.dumps([types])],
    )
    return connection


def shop(baskets, path=":memory:", item_type="VARCHAR"):
    """A connection to a database whose table sales(order_id, item) holds the baskets."""
    rows = [(n, item) for n, basket in enumerate(baskets) for item in basket or [None]]
    return create(duckdb.connect(path), "sales", rows, order_id="INTEGER", item=item_type)


def shop_file(folder, baskets=TEXTBOOK):
    path = folder / "sales.duckdb"
    shop(baskets, path).close()
    return path


def query(path, sql):
    with duckdb.connect(path) as connection:
        return connection.execute(sql).fetchall()


def random_baskets(random, baskets=60, items=10, longest=7):
    """Skewed baskets with repeated items, NULLs, empty ones and exact copies."""
    names = [*(f"i{n}" for n in range(items)), None]
    skew = random.choice([0, 0.5, 1.2])
    weights = [(n + 1) ** -skew for n in range(len(names))]
    drawn = [random.choices(names, weights, k=random.randint(0, longest)) for _ in range(baskets)]
    return drawn + random.choices(drawn[:5], k=random.randint(0, baskets // 2))


def random_lines(random, baskets, items, other_store):
    """Order lines of random baskets, with stores, two levels of category and amounts."""
    return [
        {
            "order_id": n % baskets,  # some ids are in two stores
            "store": store,
            "item": item,
            "aisle": item and f"a{int(item[1:]) % 4}",
            "floor": item and f"f{int(item[1:]) % 2}",
            "amount": random.randint(1, 9),
        }
        for n, basket in enumerate(random_baskets(random, baskets, items, 5))
        for store in [random.choice(["north", "north", other_store, None])]
        for item in basket or [None]
    ]


def itemsets_of(relation):
    rows = relation.select("items, support_count").fetchall()
    found = {frozenset(items): count for items, count in rows}
    assert len(found) == len(rows)
    return found


def rules_of(relation, columns="support_count, antecedent_count, consequent_count"):
    rows = relation.select(f"antecedent, consequent, {columns}").fetchall()
    found = {(frozenset(left), frozenset(right)): tuple(rest) for left, right, *rest in rows}
    assert len(found) == len(rows)
    return found


def command(*arguments):
    return [sys.executable, "-m", "sqlapriori", *map(str, arguments)]


def cli(*arguments, **options):
    return subprocess.run(command(*arguments), capture_output=True, encoding="utf-8", **options)
