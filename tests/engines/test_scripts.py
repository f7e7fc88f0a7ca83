"""The conformance suite: exported scripts, executed on real engines."""

from fractions import Fraction
from random import Random

import pytest
from combinations import random_options
from helpers import TEXTBOOK

import sqlapriori
from sqlapriori.engines.script import Exporter

from . import cases
from .cases import RESULTS, SALES, assert_mined, load_baskets, load_lines, stored
from .conftest import SEEDS


def script(engine, **options):
    return sqlapriori.export(dialect=engine.dialect, **SALES | options)


def run(engine, **options):
    errors = engine.run(script(engine, **options))
    assert not errors, errors[0]
    assert not [name for name in engine.tables() if "sqlapriori" in name]
    return stored(engine, options.get("prefix", "apriori"))


def fails(engine, **options):
    errors = engine.run(script(engine, **options))
    assert errors
    return errors[0].split("\nin: ")[0]


@pytest.mark.slow
def test_awkward_names_and_exact_thresholds(engine, monkeypatch):
    monkeypatch.setattr(Exporter, "most_levels", Exporter.most_levels if engine.quick else 4)
    baskets = cases.awkward_baskets()
    plain = engine.dialect in ("spark", "trino", "snowflake")  # fakesnow trips on a ' in a name
    column = "the item" if engine.dialect == "snowflake" else "the item's name"
    table = "order" if plain else 'It\'s a; `table` "here"'
    load_baskets(engine, baskets, table, ("select", column))
    names = {"table": table, "basket": "select", "item": column}
    answer = run(engine, **names, min_support="7%", min_confidence="0.5", exclude=cases.AWKWARD[8])

    kept = [set(basket) - {cases.AWKWARD[8]} for basket in baskets]
    assert_mined(answer, kept, 14, Fraction(1, 2))
    assert cases.rules(answer("rules"))[frozenset("p"), frozenset("qs")] == (14, 28, 14)
    assert sum(row["size"] == 1 for row in answer("itemsets")) > 63


def test_names_in_options_stay_text(engine):
    baskets = [[name, "bread"] for name in [*cases.AWKWARD, "jam"]]
    load_baskets(engine, baskets)
    answer = run(engine, min_count=1, max_length=1, exclude=cases.AWKWARD[1:], prefix="named")
    assert cases.itemsets(answer("itemsets")).keys() == {
        frozenset([name]) for name in ("milk", "bread", "jam")
    }


def test_segments_categories_value_and_measures(engine):
    lines = cases.shop_lines(1, 70 if engine.quick else 24)
    load_lines(engine, lines)
    options = {"by": "store", "category": ["aisle", "floor"], "value": "amount", "plan": "dense"}
    options |= {"itemsets": "closed", "drop_redundant": True, "measures": "all"}
    options |= {"min_support": Fraction(1, 4), "max_length": 3, "min_lift": Fraction(9, 10)}
    answer = run(engine, **options)
    cases.assert_brute_force(answer, lines, options)
    tables = {"sales": ([line.values() for line in lines], cases.TYPES)}
    cases.assert_as_on_duckdb(answer, tables, SALES | options, engine.dialect != "mysql")


def test_constraints_products_and_significance(engine):
    random = Random(2)
    themes = [range(7, 12), range(5)] * 75
    baskets = [
        [item for item in range(15) if random.random() < (0.95 if item in theme else 0.05)]
        for theme in themes
    ]
    products = [
        (item, f"the {min(item, 10)}th", "food" if item < 14 else "tool") for item in range(15)
    ]
    tables = {
        "sales": (
            [(n, item) for n, basket in enumerate(baskets) for item in basket or [None]],
            {"order_id": int, "item": int},
        ),
        "products": (products, {"id": int, "title": str, "kind": str}),
    }
    for name, (rows, types) in tables.items():
        engine.load(name, rows, **types)
    options = {"items_table": "products", "items_key": "id", "label": "title", "exclude": 13}
    options |= {"containing": [8, 9], "antecedent": "the 7th", "consequent": [10, 11]}
    options |= {"where": "order_id >= 5", "items_where": "kind = 'food'", "itemsets": "maximal"}
    options |= {"max_p_value": "1e-3", "measures": "p_value", "min_count": 10, "max_length": 3}
    cases.assert_as_on_duckdb(run(engine, **options), tables, SALES | options)


@pytest.mark.parametrize("layout", ["list", "onehot", "categorical"])
def test_layouts(engine, layout):
    rows = [(1, 0, None), (1, 1, 0), (2, 1, 1), (0, 0, 0), (None, 1, 1), (1, 1, 0)]
    baskets = [[name for name, cell in zip("pqr", row, strict=True) if cell] for row in rows]
    if layout == "list":
        baskets[0] += ["p", "P"]
        engine.load("sales", [(basket,) for basket in baskets], item=list)
    else:
        engine.load("sales", rows, p=int, q=int, r=int)
    if layout == "categorical":
        baskets = [
            [f"{name}={cell}" for name, cell in zip("pqr", row, strict=True) if cell is not None]
            for row in rows
        ]
    item = "item" if layout == "list" else list("pqr")
    length = 2 if engine.quick else 1
    answer = run(engine, layout=layout, basket=None, item=item, min_count=1, max_length=length)
    assert_mined(answer, baskets, 1, max_length=length)


def test_failure_keeps_the_result_and_a_rerun_mends_it(engine, monkeypatch):
    monkeypatch.setattr(Exporter, "most_levels", 2)
    load_baskets(engine, pairs := [["p", "q"], ["p", "q"], ["p", "r"], ["q"]])
    assert_mined(run(engine, min_support="50%"), pairs, 2)

    load_baskets(engine, [["p", "q", "r"]] * 3)
    assert "more than 2 items" in fails(engine, min_support="50%")
    assert_mined(stored(engine), pairs, 2)

    # The same script, on a table that has grown until nothing is frequent.
    load_baskets(engine, singles := [["p"], ["q"], ["r"]] * 2)
    assert_mined(run(engine, min_support="50%"), singles, 3)
    assert engine.tables() == {"sales", *RESULTS}


def test_a_users_table_is_left_alone(engine):
    load_baskets(engine, TEXTBOOK)
    engine.load("apriori_rules", [("no running",)], rule=str)
    assert "apriori_rules exists" in fails(engine, min_count=2, max_length=1).lower()
    assert engine.rows("apriori_rules") == [{"rule": "no running"}]
    assert engine.tables() & RESULTS == {"apriori_rules"}


def test_an_unknown_item_fails(engine):
    load_baskets(engine, TEXTBOOK)
    assert "There is no item i1" in fails(engine, min_count=2, max_length=1, exclude="i1")
    assert not engine.tables() & RESULTS


QUICKER = ["duckdb", "sqlite", "postgres", "mysql", "clickhouse"]


@pytest.mark.parametrize("name", QUICKER)
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"table": "gone"}, "gone"),
        ({"item": "itme"}, "itme"),
        ({"max_itemsets": 10}, "more than 10 itemsets"),
        ({"max_rules": 3}, "more than 3 rules"),
    ],
)
@pytest.mark.slow
def test_other_failures_keep_the_result(started, name, options, message):
    load_baskets(engine := started(name), TEXTBOOK)
    run(engine, min_count=4, max_length=1)
    assert message in fails(engine, min_count=2, max_length=2, **options)
    assert_mined(stored(engine), TEXTBOOK, 4, max_length=1)
    run(engine, min_count=2, max_length=2)


@pytest.mark.parametrize("name", QUICKER)
@pytest.mark.parametrize("seed", range(SEEDS))
def test_combinations_of_options(started, name, seed):
    load_lines(engine := started(name), lines := cases.shop_lines(seed))
    items = sorted({line["item"] for line in lines} - {None})
    options = {"min_count": 3, "max_length": 5} | random_options(Random(seed), items)
    options.pop("top", None)
    if "min_support" in options:
        del options["min_count"]
    if "category" in options:
        options["category"] = sorted(options["category"])  # a script takes the narrowest first
    cases.assert_brute_force(run(engine, **options), lines, options)


def test_sqlite_fails_rather_than_round(started):
    load_baskets(engine := started("sqlite"), TEXTBOOK * 2)
    assert "too many digits" in fails(engine, min_count=2, min_confidence="0." + "9" * 18)
    assert not engine.tables() & RESULTS
