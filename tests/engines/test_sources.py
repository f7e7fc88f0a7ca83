"""What a source does in SQL, live and in a script: returns, segments, ranges and a target."""

from collections import Counter
from random import Random

import pytest

import sqlapriori

from .cases import SALES, returned, stored

LIVE = ("sqlite", "postgres", "mysql")


@pytest.fixture
def counts(engine):
    """Gives each itemset's count, by segment, from a script and, where it is quick, a live run."""

    def counted(answer):
        found = answer("itemsets")
        return {(row.get("segment"), *row["items"]): row["support_count"] for row in found}

    def run(**options):
        options = {"min_count": 1, "max_length": 1, "no_rules": True} | options
        errors = engine.run(sqlapriori.export(dialect=engine.dialect, **options))
        assert not errors, errors[0]
        found = counted(stored(engine))
        if engine.dialect in LIVE:
            assert counted(returned(sqlapriori.mine(**engine.live() | options))) == found
        return found

    return run


def test_returns_by_segment_of_an_expression(engine, counts):
    random = Random(2)
    names, quantities = ["milk", "Milk", "tea", None], [2, 1, 0, -1, -2, None]
    rows = [
        (n // 4, random.choice(names), random.choice(quantities), random.choice([1, 2, None]))
        for n in range(120)
    ]
    engine.load("sales", rows, order_id=int, item=str, qty=int, till=int)
    sums = Counter()
    for basket, item, quantity, till in rows:
        sums[till and till + 10, item, basket] += 1 if quantity is None else quantity
    expected = Counter(key[:2] for key, total in sums.items() if key[1] and total > 0)
    assert counts(**SALES, quantity="qty", by="till + 10") == expected


def test_fields_on_one_line_of_an_order(engine):
    rows = [(1, "tea", None), (1, "jam", "paid"), (2, "tea", "void"), (2, "rye", None)]
    engine.load("sales", rows, order_id=int, item=str, status=str)
    options = SALES | {"where": "status = 'paid'", "min_count": 1, "max_length": 1}
    found = returned(sqlapriori.mine(**engine.live() | options))("itemsets")
    assert sorted(row["items"][0] for row in found) == ["jam", "tea"]


def test_ranges(engine, counts):
    engine.load("people", [(17, "a"), (18, "a"), (40, "b"), (None, "b")], age=int, kind=str)
    options = {"table": "people", "item": ["age", "kind"], "bin": "age=18,40"}
    expected = {"age=..18": 1, "age=18..40": 1, "age=40..": 1, "kind=a": 2, "kind=b": 2}
    assert counts(**options) == {(None, item): count for item, count in expected.items()}
    if engine.dialect in LIVE:
        found = sqlapriori.mine(**engine.live() | options | {"bin": "age=2", "min_count": 1})
        assert found.options.bin == ("age=40,",)


def test_a_target_beside_lines(engine, counts):
    rows = [(1, 7, "yes"), (1, 8, "yes"), (2, 7, None)]
    engine.load("sales", rows, order_id=int, item=int, sent=str)
    found = counts(**SALES, target="sent", max_length=2)
    assert found == {(None, *item, "sent=yes"): 1 for item in ("7", "8", "")}
