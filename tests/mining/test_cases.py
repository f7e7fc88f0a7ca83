"""The textbook example, and small inputs of kinds that have tripped other miners."""

import math
from datetime import date
from decimal import Decimal
from uuid import UUID

import duckdb
import pytest
from helpers import TEXTBOOK, create, itemsets_of, rules_of, shop

import sqlapriori


def mine(baskets, **options):
    return sqlapriori.mine(shop(map(list, baskets)), **options)


def found(result):
    return {"".join(sorted(items)): count for items, count in itemsets_of(result.itemsets).items()}


def confidences(result):
    return {
        f"{''.join(sorted(left))}>{''.join(sorted(right))}": confidence
        for (left, right), (confidence,) in rules_of(result.rules, "confidence").items()
    }


@pytest.mark.parametrize("plan", ["sparse", "dense"])
def test_textbook(plan):
    result = mine(TEXTBOOK, min_count=2, min_confidence="60%", plan=plan)
    assert found(result) == {
        **{"I1": 6, "I2": 7, "I3": 6, "I4": 2, "I5": 2},
        **{"I1I2": 4, "I1I3": 4, "I1I5": 2, "I2I3": 4, "I2I4": 2, "I2I5": 2},
        **{"I1I2I3": 2, "I1I2I5": 2},
    }
    assert confidences(result) == {
        **dict.fromkeys(["I1>I2", "I1>I3", "I3>I1", "I3>I2"], 4 / 6),
        **dict.fromkeys(["I4>I2", "I5>I1", "I5>I2", "I5>I1I2", "I1I5>I2", "I2I5>I1"], 1),
    }
    levels = result.levels.select("size, joined - pruned, counted, frequent").fetchall()
    assert levels == [(1, 5, 5, 5), (2, 10, 10, 6), (3, 2, 2, 2)]


@pytest.mark.parametrize(("kind", "count"), [("closed", 9), ("maximal", 3)])
def test_textbook_condensed(kind, count):
    assert len(found(mine(TEXTBOOK, min_count=2, itemsets=kind))) == count


@pytest.mark.parametrize("support", [0.07, "0.07", "7%", Decimal("0.07"), "7/100"])
def test_support_on_the_threshold(support):
    assert found(mine(["pq"] * 7 + ["r"] * 93, min_support=support))["pq"] == 7


def test_support_a_hair_above_the_threshold():
    result = mine(["pq"] * 7 + ["r"] * 93, min_support="0.07000000000000000001")
    assert found(result) == {"r": 93}


def test_a_float_is_the_nearest_simple_fraction():
    assert mine(["pq"] * 10 + ["r"] * 9825, min_support=10 / 9835).run["min_count"] == 10


def test_confidence_and_lift_on_the_threshold():
    result = mine(["pq"] * 3 + ["p", "r"], min_support=0.5, min_confidence=0.75, min_lift=1.25)
    assert confidences(result) == {"p>q": 0.75, "q>p": 1}


def test_repeated_item():
    result = mine(["ppq", "pq", "q"], min_support=0.5)
    assert found(result) == {"p": 2, "q": 3, "pq": 2}
    assert confidences(result) == {"p>q": 1, "q>p": 2 / 3}


def test_null_is_no_item():
    result = mine([["p", "q", None], ["p", None], ["q", "p"]], min_support=0.5)
    assert found(result) == {"p": 3, "q": 2, "pq": 2}


def test_rows_without_a_basket_id_are_skipped_and_reported():
    connection = shop(["pq", "pq"]).execute("INSERT INTO sales VALUES (NULL, 'p'), (NULL, 'q')")
    result = sqlapriori.mine(connection, min_count=1)
    assert found(result) == {"p": 2, "q": 2, "pq": 2}
    assert "Skipped 2 rows without a basket id." in result.summary()


def test_nothing_frequent():
    result = mine("pqr", min_support=0.5)
    assert result.itemsets.fetchall() == result.rules.fetchall() == []
    assert list(map(str, result.itemsets.types)) == ["VARCHAR[]", "INTEGER", "BIGINT", "DOUBLE"]
    assert "--min-support 0.33" in result.summary()[-1]


@pytest.mark.parametrize(
    ("change", "options"),
    [
        ("DELETE FROM sales", {}),
        ("UPDATE sales SET item = NULL", {}),
        ("UPDATE sales SET order_id = NULL", {}),
        ("SELECT 1", {"where": "item = 'typo'"}),
        ("SELECT 1", {"where": "item = 'typo'", "by": "item"}),
        ("SELECT 1", {"items_where": "item = 'typo'"}),
    ],
)
def test_a_source_without_baskets_is_refused_and_the_last_result_stands(change, options):
    connection = shop(["pq", "pq"])
    columns = {"table": "sales", "basket": "order_id", "item": "item"}
    sqlapriori.mine(connection, **columns)
    with pytest.raises(sqlapriori.InputError, match="no baskets"):
        sqlapriori.mine(connection.execute(change), **columns, **options)
    assert len(connection.table("apriori_rules").fetchall()) == 2


def test_no_rule_passes():
    result = mine(["pqr", "pqr", "pq", "pr", "qr"], min_support=0.4, min_confidence=0.9)
    assert (len(found(result)), confidences(result)) == (7, {})
    assert "lower --min-confidence to 0.75" in result.summary()[-1]


def test_advice_finds_the_commonest_pair():
    baskets = ["pq"] * 3 + ["p"] * 4
    assert "--min-count 3 (--min-support 0.42)" in mine(baskets, min_support=0.5).summary()[-1]
    assert "p>q" in confidences(mine(baskets, min_support="0.42"))


@pytest.mark.parametrize(
    "names",
    [["a,b", 'it\'s "x"'], ["thé", "茶"], ["{{ 1 }}", "x\n-- y"], ["milk", "Milk "], ["", "\\"]],
)
def test_odd_items(names):
    result = mine([names, names, ["a", "b"], ["a", "b"]], min_support=0.5, containing=names[0])
    assert itemsets_of(result.itemsets) == {frozenset(names[:1]): 2, frozenset(names): 2}


@pytest.mark.parametrize("name", ["select", 'a "b" c', "{{ x }}", "two\nlines", "a.b", "é'; --"])
def test_odd_table_and_column_names(name):
    def quoted(text):
        return '"' + text.replace('"', '""') + '"'

    connection = shop(["pq", "pq"]).execute(
        f"CREATE TABLE {quoted(name)} AS "
        f"SELECT order_id AS {quoted(name)}, item AS {quoted(name + '2')} FROM sales"
    )
    prefix = name.replace(".", "")
    sqlapriori.mine(connection, table=name, basket=name, item=name + "2", prefix=prefix)
    assert found(sqlapriori.load(connection, prefix=prefix)) == {"p": 2, "q": 2, "pq": 2}


@pytest.mark.parametrize(
    ("kind", "low", "high"),
    [
        ("INTEGER", 9, 10),
        ("HUGEINT", -(2**100), 2**100),
        ("UUID", UUID(int=1), UUID(int=2**127)),
        ("DATE", date(2025, 12, 31), date(2026, 1, 1)),
        ("DECIMAL(5, 2)", Decimal("9.5"), Decimal("10.25")),
        ("ENUM('small', 'large')", "small", "large"),
    ],
)
def test_ids_and_items_keep_their_type(kind, low, high):
    rows = [(str(basket), str(item)) for basket in (low, high) for item in (high, low)]
    connection = create(duckdb.connect(), "text", rows, a="VARCHAR", b="VARCHAR")
    connection.execute(f"CREATE TABLE sales AS SELECT a::{kind} a, b::{kind} b FROM text")
    result = sqlapriori.mine(connection, table="sales", basket="a", item="b")
    assert result.itemsets.filter("size = 2").fetchall() == [([low, high], 2, 2, 1)]
    stored = connection.table("apriori_rules").types[0]
    assert str(stored) == f"{connection.table('sales').types[1]}[]"
    assert result.rules.types[0] == ("VARCHAR[]" if "ENUM" in kind else stored)


def test_basket_of_two_columns_from_a_view_or_query():
    rows = [("a", 1, "p"), ("a", 1, "q"), ("b", 1, "p"), ("a", 2, "q"), (None, 2, "q")]
    connection = create(duckdb.connect(), "t", rows, till="VARCHAR", n="INTEGER", item="VARCHAR")
    connection.execute("CREATE SCHEMA mart; CREATE VIEW mart.v AS FROM t")
    for source in ({"table": "mart.v"}, {"query": "SELECT * FROM t -- all\n;"}):
        result = sqlapriori.mine(connection, basket=["till", "n"], min_count=1, **source)
        assert (result.run["baskets"], found(result)) == (3, {"p": 2, "q": 2, "pq": 1})


def test_where_reports_the_baskets_before_and_after():
    result = mine(["pq", "pq", "r"], where="item <> 'r' -- no r", min_support=1)
    assert found(result) == {"p": 2, "q": 2, "pq": 2}
    assert "--where kept 2 of 3 baskets." in result.summary()


def test_rules_beside_maximal_and_closed_sets():
    baskets = ["pqr", "pqr", "pq", "pq", "p", "q"]
    for kind, expected in [
        ("maximal", {"pqr": 2}),
        ("closed", {"p": 5, "q": 5, "pq": 4, "pqr": 2}),
    ]:
        result = mine(baskets, min_count=2, min_confidence=0.4, itemsets=kind)
        assert (found(result), len(confidences(result))) == (expected, 12)


def test_empty_cell_gives_infinite_odds():
    result = mine(["pq", "pq", "p", "r"], min_count=1, measures="odds_ratio")
    assert set(rules_of(result.rules, "odds_ratio").values()) == {(math.inf,)}


def test_tie_at_the_automatic_threshold():
    result = mine(["abcdefghij"] * 50 + ["xy"] * 49)
    assert (result.run["min_count"], len(found(result))) == (50, 1023)


def test_max_length_is_reported_only_when_it_cuts():
    assert "--max-length 2 ended" in str(mine(["pqr"] * 2, max_length=2))
    assert "ended" not in str(mine(["pqr"] * 2, max_length=3))


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_support": 20}, r"20%.*--min-count"),
        ({"min_support": 0}, r"20%.*--min-count"),
        ({"min_support": math.nan}, "give a number"),
        ({"min_confidence": 60}, "60%"),
        ({"min_count": 0.5}, "whole number"),
        ({"min_support": 0.1, "top": 5}, "only one of"),
        ({"min_suport": 0.1}, "Did you mean 'min_support'"),
        ({"measures": "jacard"}, "Did you mean 'jaccard'"),
        ({"table": "sale"}, "Did you mean 'sales'"),
        ({"item": "itme"}, "Did you mean 'item'"),
        ({"consequent": "bred"}, "Did you mean 'bread'"),
        ({"containing": "bread", "exclude": "bread"}, "both required and excluded"),
        ({"where": "nonsense ="}, "syntax error"),
        ({"format": "parquet"}, "needs --to"),
    ],
)
def test_wrong_options(options, message):
    with pytest.raises(sqlapriori.InputError, match=message):
        mine([["bread", "jam"]] * 2, **options)
