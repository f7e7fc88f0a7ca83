"""Adjusted lift, significance and customers, against a brute force and on data without findings."""

import math
import statistics
from random import Random

import duckdb
import oracle
import pytest
from combinations import PLANS
from helpers import create, random_baskets, rules_of, shop
from scipy import stats
from shops import planted, unrelated, with_columns, with_rare_bundles
from uses import COLUMNS, call

import sqlapriori
from sqlapriori.mining import evidence


def mine(connection, **options):
    return sqlapriori.mine(connection, **COLUMNS | options)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("options", [{}, {"containing": "i1"}, {"exclude": "i0"}])
def test_adjusted_lift_of_every_rule_equals_a_brute_force(plan, options):
    baskets = random_baskets(Random(3), 150, 9, 12)
    result = mine(shop(baskets), min_count=8, measures="adjusted_lift", plan=plan, **options)
    rules = rules_of(result.rules, "support_count, adjusted_lift")
    assert max(len(right) for _, right in rules) > 1
    baskets = [set(basket) - {options.get("exclude")} for basket in baskets]
    for (left, right), (count, lift) in rules.items():
        assert lift == pytest.approx(count / oracle.expected_count(baskets, left, right))
    for sides, (lift,) in rules_of(result.findings, "adjusted_lift").items():
        assert lift == pytest.approx(rules[sides][1])


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("few", [0, 10_000])
def test_adjusted_lift_among_items_that_share_their_bits(plan, few, monkeypatch):
    monkeypatch.setattr(evidence, "FEW", few)
    baskets = with_rare_bundles()
    result = mine(shop(baskets), min_count=2, measures="adjusted_lift", plan=plan)
    rules = rules_of(result.rules, "support_count / adjusted_lift")
    assert any(len(set(left) & set("pqrs")) == 3 for left, _ in rules)
    for sides, (expected,) in rules.items():
        assert expected == pytest.approx(oracle.expected_count(baskets, *sides))


def test_each_segment_has_its_own_expectation():
    baskets = unrelated(1, 300, 8)
    connection = with_columns(baskets, store=lambda n: n % 2 or None)
    result = mine(connection, by="store", min_count=5, measures="adjusted_lift")
    for condition, own in [("segment IS NULL", baskets[::2]), ("segment = 1", baskets[1::2])]:
        found = rules_of(result.rules.filter(condition), "support_count / adjusted_lift")
        assert found
        for sides, (expected,) in found.items():
            assert expected == pytest.approx(oracle.expected_count(own, *sides))


def test_items_too_rare_to_mine_still_make_a_basket_bigger():
    baskets = unrelated(2, 1500, 300)
    found = rules_of(mine(shop(baskets), min_count=30).findings, "expected_count")
    assert found
    for sides, (expected,) in found.items():
        assert expected == pytest.approx(oracle.expected_count(baskets, *sides), rel=0.01)


def test_a_category_does_not_make_a_basket_bigger():
    query = "SELECT *, substr(item, 2)::INT % 10 AS aisle FROM sales"
    options = {"table": None, "query": query, "category": "aisle", "max_length": 2, "min_count": 60}
    result = mine(shop(unrelated(3)), measures="adjusted_lift", **options)
    assert 0.95 < result.rules.median("adjusted_lift").fetchall()[0][0] < 1.05
    assert all(rule.could_be_chance for rule in result.best_rules())


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_basket_size_alone_gives_no_finding(seed):
    connection = shop(unrelated(seed))
    result = mine(connection, measures="adjusted_lift,p_value")
    supported = result.rules.filter("support_count >= 60").select("lift, adjusted_lift").fetchall()
    plain, adjusted = map(statistics.median, zip(*supported, strict=True))
    assert (plain > 1.3, 0.95 < adjusted < 1.05) == (True, True)
    assert len(result.rules.filter("p_value < 1e-9").fetchall()) > 100
    assert {rule.could_be_chance for rule in result.best_rules()} == {True}
    assert mine(connection, max_p_value=0.05).rules.fetchall() == []


def test_independent_answers_give_no_finding_and_the_plain_lift():
    random = Random(1)
    rows = [[random.choices("abc", [6, 3, 1])[0] for _ in range(4)] for _ in range(5000)]
    connection = create(duckdb.connect(), "survey", rows, **dict.fromkeys("wxyz", "VARCHAR"))
    result = sqlapriori.mine(connection, layout="categorical", measures="adjusted_lift")
    assert result.rules.max("abs(lift - adjusted_lift)").fetchall()[0][0] < 1e-9
    assert {rule.could_be_chance for rule in result.best_rules()} == {True}
    assert (
        sqlapriori.mine(connection, layout="categorical", max_p_value=0.05).rules.fetchall() == []
    )
    for analysis in (sqlapriori.substitutes, sqlapriori.bundles):
        assert analysis(connection).rows.fetchall() == []


def test_significance_is_a_corrected_binomial_tail():
    baskets = unrelated(4)
    for n, count in enumerate(range(10, 50, 4)):
        baskets = planted(baskets, [f"i{30 + 2 * n}", f"i{31 + 2 * n}"], count, seed=n)
    options = {"min_count": 10, "max_length": 2, "min_confidence": 0, "measures": "adjusted_lift"}
    every = rules_of(
        mine(shop(baskets), **options).rules, "support_count, antecedent_count, adjusted_lift"
    )
    kept = rules_of(mine(shop(baskets), max_p_value=0.05, **options).rules)
    assert 4 <= len(kept) < 20
    for sides, (both, left, lift) in every.items():
        odds = 1.05 * both / lift / (left - both / lift)
        corrected = stats.binom.sf(both - 1, left, odds / (1 + odds)) * math.comb(50, 2) * 2 * 2
        assert corrected <= 0.05 if sides in kept else corrected > 0.05 / 1.3


def test_customers_equal_a_brute_force():
    baskets = unrelated(5, 300, 8)
    who = [Random(n).choice([None, *range(25)]) for n in range(len(baskets))]
    connection = with_columns(baskets, shopper=who.__getitem__)

    def customers(items):
        holders = [n for n, basket in enumerate(baskets) if set(items) <= basket]
        return len({("own", n) if who[n] is None else who[n] for n in holders})

    result = mine(connection, customer="shopper", min_count=6)
    for items, count in result.itemsets.select("items, customers").fetchall():
        assert count == customers(items)
    every = rules_of(result.rules, "customers")
    for table in (every, rules_of(result.findings, "customers")):
        assert table
        assert all(count == customers(left | right) for (left, right), (count,) in table.items())
    kept = rules_of(mine(connection, min_customers=12, min_count=6).rules, "customers")
    assert kept == {sides: count for sides, count in every.items() if count >= (12,)} != every
    assert "customers" not in mine(connection, min_count=6).rules.columns


def test_min_customers_needs_a_customer_column():
    with pytest.raises(sqlapriori.InputError, match="--customer"):
        mine(shop(unrelated(1, 50)), min_customers=2)


@pytest.mark.parametrize("options", [{}, {"customer": "customer_id", "max_p_value": 0.05}])
def test_sixty_customers_make_a_finding_and_one_customer_does_not(options):
    baskets = unrelated(6)
    for n in range(260):
        baskets[n] |= {"tuna", "cress"} if n < 200 else {"gin", "tonic"}
    connection = with_columns(baskets, customer_id=lambda n: 0 if n < 200 else 1 + n % 900)
    best = mine(connection, min_count=40, **options).best_rules()
    assert [(sorted(r.items), r.customers) for r in best if not r.could_be_chance] == [
        (["gin", "tonic"], 60)
    ]
    blind = mine(shop(baskets), min_count=40).best_rules()[0]
    assert (sorted(blind.items), blind.customers) == (["cress", "tuna"], None)


def test_regulars_who_all_share_a_habit_make_a_finding():
    baskets = planted(planted(unrelated(7), ["gin", "tonic"], 300), ["tonic"], 200, seed=1)
    [first, *_] = mine(with_columns(baskets, customer_id=lambda n: n % 40)).best_rules()
    assert (sorted(first.items), first.could_be_chance) == (["gin", "tonic"], False)


def test_a_handful_of_customers_is_said(tmp_path):
    baskets = planted(unrelated(8, 300), ["gin", "tonic"], 100)
    with_columns(baskets, tmp_path / "shop.duckdb", customer_id=lambda n: n % 3).close()
    screen = call("run", "--db", tmp_path / "shop.duckdb").stdout
    assert "All 300 baskets are from 3 customers" in screen
    assert screen.index("No rule beats chance") < screen.index("Best rules")
