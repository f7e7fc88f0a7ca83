"""Findings, substitutes and bundles come out on every engine as they do on DuckDB."""

from random import Random

import duckdb
import pytest
from helpers import create

import sqlapriori

from . import cases
from .cases import SALES
from .test_scripts import run

TYPES = {"order_id": int, "item": str, "shopper": int, "day": int, "amount": int}


def lines():
    """Either p with q, or r with s, and in half the baskets a. So p, say, avoids r and s."""
    random = Random(1)
    return [
        (n, item, None if n % 5 == 0 else n // 2, n % 3, random.randint(1, 9))
        for n in range(200)
        for item in [*("pq", "rs")[random.random() < 0.5], *"a" * (random.random() < 0.5)]
    ]


def rounded(rows):
    def plain(value):
        return round(value, 6) if isinstance(value, float) else value

    return sorted(([*map(plain, row.values())] for row in rows), key=repr)


def test_rules_with_their_evidence(engine):
    engine.load("sales", lines(), **TYPES)
    options = {"customer": "shopper", "min_customers": 3, "measures": "adjusted_lift"}
    options |= {"max_p_value": "0.05", "min_count": 5, "max_length": 3}
    answer = run(engine, **options)
    cases.assert_as_on_duckdb(answer, {"sales": (lines(), TYPES)}, SALES | options)
    assert answer("findings")


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ("substitutes", {"customer": "shopper", "time": "day"}),
        ("bundles", {"customer": "shopper", "value": "amount", "min_count": 5, "max_length": 3}),
    ],
)
def test_an_analysis(engine, job, options):
    engine.load("sales", lines(), **TYPES)
    types = {name: "BIGINT" if kind is int else "VARCHAR" for name, kind in TYPES.items()}
    analysis, options = getattr(sqlapriori, job), SALES | options
    expected = rounded(
        analysis(create(duckdb.connect(), "sales", lines(), **types), **options).first(99)
    )
    assert rounded(run(engine, job=job, **options)(job)) == expected != []
    if engine.dialect in ("sqlite", "postgres", "mysql"):
        assert rounded(analysis(**engine.live(), **options).first(99)) == expected
