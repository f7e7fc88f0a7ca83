"""The commands rules and itemsets."""

import csv
import io
import json
from fractions import Fraction

import pytest
from helpers import itemsets_of, rules_of, shop, shop_file
from uses import COLUMNS, aisle, call, full_shop, mined, segmented, with_aisles

import sqlapriori
from sqlapriori import InputError

FILTERS = [
    ({}, lambda a, c, m: True),
    ({"containing": ["i1", "I2 pack"]}, lambda a, c, m: (a | c) & {"i1", "i2"}),
    ({"antecedent": "i0", "consequent": "i3"}, lambda a, c, m: "i0" in a and "i3" in c),
    ({"exclude": " i0 PACK"}, lambda a, c, m: "i0" not in a | c),
    ({"exclude": "\u200bI0\u00a0pack"}, lambda a, c, m: "i0" not in a | c),  # as pasted
    ({"min_confidence": 2 / 3}, lambda a, c, m: m["confidence"] >= Fraction(2, 3)),
    ({"min_confidence": "0.66666666666666667"}, lambda a, c, m: m["confidence"] > Fraction(2, 3)),
    ({"max_lift": 1, "min_count": 4}, lambda a, c, m: m["lift"] <= 1 and m["support_count"] >= 4),
    ({"min_support": "5%"}, lambda a, c, m: m["support"] >= Fraction(1, 20)),
    ({"max_leverage": "-0.001"}, lambda a, c, m: m["leverage"] <= Fraction(-1, 1000)),
    ({"min_jaccard": 0.2}, lambda a, c, m: m["jaccard"] >= Fraction(1, 5)),
    ({"min_length": 3, "max_antecedent": 1}, lambda a, c, m: len(a) == 1 and len(c) > 1),
]


@pytest.fixture(scope="module")
def labelled():
    connection, baskets = full_shop(5)
    result = sqlapriori.mine(connection, **COLUMNS, min_count=2, label="title", measures="all")
    return result, mined(list(baskets.values()), 2)


@pytest.mark.parametrize(("filters", "passes"), FILTERS)
def test_filters_equal_a_brute_force(labelled, filters, passes):
    result, rules = labelled
    expected = {rule for rule, measures in rules.items() if passes(*rule, measures)}
    assert expected
    assert rules_of(result.find_rules(**filters)).keys() == expected


@pytest.mark.parametrize("ascending", [False, True])
def test_sort_and_limit(labelled, ascending):
    result, rules = labelled
    found = result.find_rules(sort="lift", ascending=ascending, limit=9).select("lift").fetchall()
    lifts = sorted((float(each["lift"]) for each in rules.values()), reverse=not ascending)
    assert [lift for (lift,) in found] == lifts[:9]


def test_the_smallest_p_value_comes_first(labelled):
    values = labelled[0].find_rules(sort="p_value").select("p_value").fetchall()
    assert values == sorted(values) != sorted(values, reverse=True)


def test_itemsets_are_filtered(tmp_path):
    result = sqlapriori.mine(shop_file(tmp_path), min_count=2)
    found = result.find_itemsets(containing="I5", exclude="I1", min_length=2)
    assert itemsets_of(found) == {frozenset(["I2", "I5"]): 2}
    assert result.find_itemsets(sort="support", limit=1).select("items").fetchall() == [(["I2"],)]


@pytest.mark.parametrize(
    ("filters", "message"),
    [
        ({"containing": "I55"}, "Did you mean 'I5'"),
        ({"segment": "north"}, "no segments"),
        ({"sort": "lfit"}, "Did you mean 'lift'"),
        ({"sort": "lift; DROP TABLE rules"}, "no measure"),
        ({"min_jaccard": 0.1}, "--measures jaccard"),
        ({"min_support": 20}, "--min-count"),
        ({"min_leverage": "nan"}, "give a number"),
        ({"limit": 0}, "--limit cannot be"),
        ({"contain": "I1"}, "Did you mean 'containing'"),
    ],
)
def test_wrong_filters_are_explained(tmp_path, filters, message):
    with pytest.raises(InputError, match=message):
        sqlapriori.mine(shop_file(tmp_path), min_count=2).find_rules(**filters)


@pytest.mark.parametrize(("by", "category"), [(None, None), ("store", None), ("store", "aisle")])
def test_baskets_behind_rules(by, category):
    connection, baskets = full_shop(2)
    options = {"min_count": 3, "by": by, "category": category, "where": "order_id % 5 > 0"}
    result = sqlapriori.mine(connection, **COLUMNS, **options)
    kept = {key: with_aisles(b) if category else b for key, b in baskets.items() if key[1] % 5}
    expected = {
        (segment, left, right, n)
        for segment, own in segmented(kept, by).items()
        for left, right in mined(list(own.values()), 3)
        for n, items in own.items()
        if "i1" in left and left | right <= items
    }
    rows = result.baskets(connection, antecedent="i1")
    rows = rows.select(f"{'segment' if by else repr('all')}, antecedent, consequent, order_id")
    found = [(s, frozenset(a), frozenset(c), n) for s, a, c, n in rows.fetchall()]
    assert len(found) == len(expected) > 0
    assert set(found) == expected
    if category:
        assert any(f"aisle={aisle('i0')}" in right for _, _, right, _ in found)


def test_segments_are_picked_by_name():
    connection, baskets = full_shop(3)
    result = sqlapriori.mine(connection, **COLUMNS, min_count=2, by="store")
    for name, segment in [("North", "north"), ("NULL", None)]:
        own = list(segmented(baskets, True)[segment].values())
        assert rules_of(result.find_rules(segment=name)).keys() == mined(own, 2).keys()


def test_the_commands_print_and_save(tmp_path):
    db = shop_file(tmp_path)
    sqlapriori.mine(db, min_count=2, min_confidence=0.6, prefix="mine")
    stored = ["--db", db, "--prefix", "mine"]
    done = call("rules", *stored, "--antecedent", "I4", "--format", "json")
    assert [(r["antecedent"], r["consequent"]) for r in json.loads(done.stdout)] == [
        (["I4"], ["I2"])
    ]
    done = call("rules", *stored, "--antecedent", "I4", "--baskets", "--format", "csv")
    assert [row["order_id"] for row in csv.DictReader(io.StringIO(done.stdout))] == ["1", "3"]
    assert "I1 + I2 + I5" in call("itemsets", *stored, "--min-length", 3).stdout
    assert call("rules", *stored, "--min-lift", 9).stdout == "No rules.\n"
    assert call("rules", *stored, "--to", db, "--format", "csv").exit_code == 2
    assert "--prefix mine" in call("rules", "--db", db).stderr


def test_a_long_table_says_what_it_leaves_out(tmp_path):
    db = shop_file(tmp_path, [list("abcde")])
    sqlapriori.mine(db, min_count=1)
    assert "The first 20 of 31 itemsets" in call("itemsets", "--db", db).stdout


def test_baskets_of_a_result_that_is_stored_elsewhere(tmp_path):
    db, output = shop_file(tmp_path), tmp_path / "result.duckdb"
    sqlapriori.mine(db, min_count=2, output=output)
    done = call(
        "rules", "--db", output, "--source", db, "--baskets", "--limit", 1, "--format", "csv"
    )
    assert len(done.stdout.splitlines()) == 1 + 2


def test_relations_outlive_their_result():
    rules = sqlapriori.mine(shop([["p", "q"]] * 2), min_count=2).find_rules(antecedent="p")
    assert rules.select("consequent").fetchall() == [(["q"],)]
