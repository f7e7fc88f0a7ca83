"""`compare` comes out on every engine as it does on DuckDB."""

from random import Random

import duckdb
import pytest
from helpers import create

import sqlapriori

from .cases import SALES
from .test_findings import rounded
from .test_scripts import fails, run

TYPES = {"order_id": int, "item": str, "who": int, "store": int, "week": int}


def lines():
    """Store 1 sells p with q and r with s, and store 2 p with s and r with q. Only it sells z."""
    random = Random(1)
    return [
        (n, item, None if n % 5 == 0 else n // 3, 1 + n % 2, n // 120)
        for n in range(240)
        for item in [*random.choice([("pq", "rs"), ("ps", "rqz")][n % 2]), *"a" * (n % 3 == 0)]
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"group": ["store = 1", "store = 2"], "customer": "who", "max_length": 3},
        {"group": "store = 1", "by": "week + 1", "label": "item", "max_length": 2},
    ],
)
def test_the_changes(engine, options):
    engine.load("sales", lines(), **TYPES)
    types = {name: "BIGINT" if kind is int else "VARCHAR" for name, kind in TYPES.items()}
    options = SALES | options | {"min_count": 5}
    on_duckdb = sqlapriori.compare(create(duckdb.connect(), "sales", lines(), **types), **options)
    assert {row["change"] for row in on_duckdb.first(999)} == {"stronger", "weaker", None}
    expected = rounded(on_duckdb.first(999))
    assert rounded(run(engine, job="compare", **options)("changes")) == expected
    if engine.dialect in ("sqlite", "postgres", "mysql"):
        live = sqlapriori.compare(**engine.live(), **options)
        assert rounded(live.first(999)) == expected
        assert str(live).split("\n")[1:] == str(on_duckdb).split("\n")[1:]


def test_a_script_stops_at_an_empty_group(engine):
    engine.load("sales", lines(), **TYPES)
    fails(engine, job="compare", **SALES, group="store = 3", min_count=5, max_length=2)
    assert "apriori_changes" not in engine.tables()
