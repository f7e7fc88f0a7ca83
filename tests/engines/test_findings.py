"""Findings and the analyses come out on every engine as they do on DuckDB."""

from random import Random

import duckdb
import pytest
from helpers import create
from shops import with_rare_bundles

import sqlapriori

from . import cases
from .cases import SALES, on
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
    tables = {"sales": (lines(), TYPES)}
    cases.assert_as_on_duckdb(answer, tables, SALES | options, engine.dialect != "mysql")
    assert answer("findings")


def test_evidence_among_more_items_than_a_word_has_bits(engine):
    rows = [(n, item) for n, basket in enumerate(with_rare_bundles()) for item in sorted(basket)]
    types = {"order_id": int, "item": str}
    engine.load("sales", rows, **types)
    options = {"measures": "adjusted_lift", "min_count": 4, "max_length": 3}
    answer, tables = run(engine, **options), {"sales": (rows, types)}
    cases.assert_as_on_duckdb(answer, tables, SALES | options, engine.dialect != "mysql")


@pytest.mark.parametrize(
    ("job", "options"),
    [
        ("related", {"customer": "shopper", "time": "day"}),
        ("substitutes", {"customer": "shopper", "time": "day"}),
        ("bundles", {"customer": "shopper", "value": "amount", "min_count": 5, "max_length": 3}),
    ],
)
@pytest.mark.slow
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


@on("postgres")
@pytest.mark.parametrize("kind", ["uuid", "bytea", "varchar(40)"])
@pytest.mark.slow
def test_customers_of_any_type(engine, kind):
    """The first line of each basket leaves its customer out."""
    engine.load("loaded", lines(), **TYPES)
    customer = f"CASE WHEN item NOT IN ('p', 'r') THEN CAST(md5(shopper::text) AS {kind}) END"
    engine.query(f"CREATE TABLE sales AS SELECT order_id, item, {customer} AS who FROM loaded")
    for call, table in [("mine", "findings"), ("substitutes", "rows"), ("bundles", "rows")]:
        found = [
            getattr(getattr(sqlapriori, call)(**engine.live(), **SALES | source), table).fetchall()
            for source in ({"customer": "who"}, {"table": "loaded", "customer": "shopper"})
        ]
        assert len(found[0]) == len(found[1]) > 0
        for ours, expected in zip(*found, strict=True):
            assert ours[-1] == expected[-1]
            assert ours[-2] == pytest.approx(expected[-2])
