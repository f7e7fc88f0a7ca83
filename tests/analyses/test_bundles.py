"""Bundles are the sets in which every member belongs."""

import oracle
import pytest
from helpers import shop
from shops import planted, unrelated, with_columns

import sqlapriori

MEAL, DRINK = ["i25", "i35", "i45"], ["i20", "i30"]
BASKETS = planted(planted(unrelated(1), DRINK, 120), MEAL, 150, seed=1)
PRICED = "SELECT *, substr(item, 2)::INT AS price, substr(item, 2)::INT // 30 AS aisle FROM sales"


def sets(answer):
    return [row["items"] for row in answer.first(1000)]


@pytest.mark.parametrize("seed", range(3))
def test_basket_size_alone_gives_none(seed):
    assert sets(sqlapriori.bundles(shop(unrelated(seed)))) == []


def test_planted_sets_come_first_each_once_and_without_hangers_on():
    answer = sqlapriori.bundles(shop(BASKETS))
    assert sets(answer)[0] == MEAL
    assert sorted(sets(answer)) == sorted([DRINK, *map(sorted, oracle.subsets(MEAL, 2))])
    assert [line.split(":")[0] for line in str(answer).split("\n") if line[:2] == "  "] == [
        "  i25 + i35 + i45",
        "  i20 + i30",
    ]


def test_a_count_takes_the_place_of_the_default_top():
    options = sqlapriori.bundles(shop(BASKETS), min_count=140).options
    assert (options.top, options.min_count) == (None, 140)


def test_two_pairs_are_no_bundle_of_four():
    baskets = planted(planted(unrelated(2), "ab", 900), "cd", 900, seed=1)
    assert sorted(sets(sqlapriori.bundles(shop(baskets)))) == [["a", "b"], ["c", "d"]]


def test_the_figures_equal_a_brute_force():
    rows = sqlapriori.bundles(shop(BASKETS), query=PRICED, value="price").first(99)
    assert [row["extra_value"] for row in rows] == sorted(
        (r["extra_value"] for r in rows), reverse=True
    )
    for row in rows:
        items = frozenset(row["items"])
        count = sum(items <= basket for basket in BASKETS)
        lefts = oracle.subsets(items, 1, len(items) - 1)
        expected = max(oracle.expected_count(BASKETS, left, items - left) for left in lefts)
        value = count * sum(int(item[1:]) for item in items)
        assert list(row.values())[1:] == pytest.approx(
            [count, expected, count / expected, value, value * (1 - expected / count)]
        )


def test_with_a_category_a_set_spans_categories():
    found = sets(sqlapriori.bundles(shop(BASKETS), query=PRICED, category="aisle"))
    assert sorted(found) == [DRINK, ["i25", "i35"], MEAL, ["i25", "i45"]]


def test_one_customers_list_is_no_bundle():
    baskets = [b | {"tuna", "cress"} if n < 200 else b for n, b in enumerate(BASKETS)]
    assert ["cress", "tuna"] in sets(sqlapriori.bundles(shop(baskets)))
    found = sets(sqlapriori.bundles(with_columns(baskets, customer_id=lambda n: n * (n >= 200))))
    assert (["cress", "tuna"] in found, MEAL in found) == (False, True)
