"""The short list that people read."""

import oracle
import pytest
from helpers import TEXTBOOK, shop, shop_file
from shops import planted, unrelated
from uses import COLUMNS, call, full_shop, mined

import sqlapriori
from sqlapriori.mining import findings


def best_of(baskets, **options):
    return sqlapriori.mine(shop(baskets), **COLUMNS, **options).best_rules()


@pytest.mark.parametrize("seed", range(4))
def test_the_order_equals_a_brute_force(seed):
    connection, baskets = full_shop(seed)
    baskets = list(baskets.values())
    ranked = sorted(
        (
            -round(measures["support_count"] - oracle.expected_count(baskets, left, right), 6),
            -measures["confidence"],
            sorted(left),
            *right,
        )
        for (left, right), measures in mined(baskets, 2).items()
        if len(left) == len(right) == 1 and measures["lift"] > 1
    )
    expected, shown = [], set()
    for _, _, left, right in ranked:
        if shown.isdisjoint([*left, right]):
            expected.append((left, right))
            shown |= {*left, right}
    best = sqlapriori.mine(connection, **COLUMNS, min_count=2).best_rules()
    assert [(rule.antecedent, rule.consequent) for rule in best] == expected != []


def test_a_required_item_may_be_in_every_best_rule():
    best = best_of([["p", "q"], ["p", "r"], ["s"]] * 2, min_count=2, containing="p")
    assert [(rule.antecedent, rule.consequent) for rule in best] == [(["q"], "p"), (["r"], "p")]


def test_only_weak_rules_could_be_chance():
    for copies, doubted in [(2, True), (80, False)]:
        best = best_of([["p", "q"], ["r", "s"], ["t", "u"]] * copies, min_count=2)
        assert [rule.could_be_chance for rule in best] == [doubted] * 3


def test_what_is_planted_comes_first():
    baskets = planted(planted(unrelated(1), ["i20", "i30"], 150), ["i25", "i35", "i45"], 90, seed=1)
    pair, triple, *rest = best_of(baskets)
    assert (set(pair.items), set(triple.items)) == ({"i20", "i30"}, {"i25", "i35", "i45"})
    assert [rule.could_be_chance for rule in (pair, triple, *rest)] == [False] * 2 + [True] * 8


@pytest.mark.parametrize("options", [{}, {"containing": "i0"}, {"min_confidence": 0.7}])
def test_an_item_that_adds_nothing_makes_no_longer_rule(options):
    baskets = planted(unrelated(2), ["popcorn", "i10"], 400)
    baskets = planted(baskets, ["popcorn"], 250, seed=1)
    result = sqlapriori.mine(shop(baskets), **options)
    assert result.rules.filter("antecedent = ['i0', 'popcorn'] AND consequent = ['i10']").fetchall()
    assert [rule for rule in result.best_rules(100) if len(rule.antecedent) > 1] == []


def test_a_finding_is_not_crowded_out_by_what_basket_size_gains(monkeypatch):
    monkeypatch.setattr(findings, "MOST_RANKED", 20)
    [first, *_] = best_of(planted(unrelated(3), ["gin", "tonic"], 40), min_count=30)
    assert (sorted(first.items), first.could_be_chance) == (["gin", "tonic"], False)


def test_the_textbook_shows_its_rules_as_too_few_to_judge(tmp_path):
    screen = call("run", "--db", shop_file(tmp_path), "--min-count", 2).stdout
    assert screen.index("too few to judge") < screen.index("Best rules") < screen.index("I5")
    assert "baskets of the same size" in screen
    assert {rule.could_be_chance for rule in best_of(TEXTBOOK, min_count=2)} == {True}


def test_findings_that_a_plain_script_leaves_behind_are_not_used():
    connection = shop(planted(unrelated(1, 500), ["gin", "tonic"], 80))
    sqlapriori.mine(connection)
    connection.execute(sqlapriori.export(**COLUMNS, plan="joins", min_count=90, max_length=2))
    result = sqlapriori.load(connection)
    assert result.findings is None
    assert {rule.adjusted_lift for rule in result.best_rules()} == {None}
