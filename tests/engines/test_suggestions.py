"""related, recommend and evaluate come out on every engine as they do on DuckDB."""

import duckdb
import pytest
from helpers import create
from shops import planted, unrelated

import sqlapriori

from .cases import SALES
from .test_findings import rounded
from .test_scripts import run

TYPES = {"order_id": int, "item": str, "shopper": int, "day": int, "aisle": str, "store": str}
LINES = [
    (n, item, None if n % 5 == 0 else n % 13, n // 9, f"a{len(item)}", "north" if n % 3 else None)
    for n, basket in enumerate(planted(unrelated(1, 120, 12), "pqr", 45))
    for item in sorted(basket)
]
FULL = SALES | {"customer": "shopper", "time": "day", "category": "aisle", "by": "store"}


@pytest.fixture
def duck(engine):
    engine.load("sales", LINES, **TYPES)
    types = {name: "BIGINT" if kind is int else "VARCHAR" for name, kind in TYPES.items()}
    return create(duckdb.connect(), "sales", LINES, **types)


@pytest.fixture
def live(engine):
    if engine.dialect not in ("sqlite", "postgres", "spark"):
        pytest.skip("suggestions are served live on SQLite, PostgreSQL and Spark")
    return engine.live()


def rows(relation):
    return rounded(dict(zip(relation.columns, row, strict=True)) for row in relation.fetchall())


def test_the_exported_lists(engine, duck):
    sqlapriori.related(duck, **FULL, limit=8)
    stored = run(engine, job="related", **FULL, limit=8)
    for name in ("related", "purchases"):
        assert rounded(stored(name)) == rows(duck.table(f"apriori_{name}")) != []


@pytest.mark.slow
def test_carts_are_served_inside_the_engine(live, duck):
    def served(db):
        yield sqlapriori.related(**db, **FULL, label="item").rows
        yield sqlapriori.recommend(**db, items=["p", "I1"], customer=4)
        yield sqlapriori.recommend(**db, **SALES, by="store", customer="shopper", new_only=True)
        sqlapriori.mine(**db, **SALES, by="store", min_count=8, max_length=3)
        yield sqlapriori.recommend(**db, table="sales", method="rules")

    for found, expected in zip(served(live), served({"db": duck}), strict=True):
        assert rows(found) == rows(expected) != []


@pytest.mark.slow
@pytest.mark.parametrize("options", [FULL, SALES])
def test_the_evaluation(engine, live, duck, options):
    if engine.dialect == "spark" and options is SALES:
        pytest.skip("one evaluation takes minutes on Spark")
    options = options | {"min_count": 8, "max_length": 3, "holdout": 0.3, "limit": 2}
    found, expected = sqlapriori.evaluate(**live, **options), sqlapriori.evaluate(duck, **options)
    assert rows(found.scores) == rows(expected.scores)
    assert found.figures["rules"]["findings_tried"] or "by" in options
    assert found.verdict() == expected.verdict()
