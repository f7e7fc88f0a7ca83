"""Substitutes are found where they were planted, and nowhere else."""

from random import Random

import oracle
import pytest
from helpers import shop
from shops import kept_apart, unrelated, with_columns

import sqlapriori


def pairs(answer):
    return [{row["item"], row["other"]} for row in answer.first(1000)]


@pytest.mark.parametrize("seed", range(3))
def test_basket_size_alone_gives_none(seed):
    answer = sqlapriori.substitutes(with_columns(unrelated(seed), customer_id=lambda n: n % 700))
    assert pairs(answer) == []
    assert "No two products" in str(answer)


def test_a_planted_pair_has_the_figures_of_a_brute_force():
    baskets = kept_apart(unrelated(1), "i2", "i9")
    who = [Random(n).choice([None, *range(900)]) for n in range(len(baskets))]
    [row] = sqlapriori.substitutes(with_columns(baskets, customer_id=who.__getitem__)).first(9)
    buyers = [
        {("own", n) if who[n] is None else who[n] for n, each in enumerate(baskets) if item in each}
        for item in ("i2", "i9")
    ]
    count, expected = (
        sum({"i2", "i9"} <= b for b in baskets),
        oracle.expected_count(baskets, ["i9"], ["i2"]),
    )
    assert row == {
        "item": "i9",
        "other": "i2",
        "support_count": count,
        "expected_count": pytest.approx(expected),
        "adjusted_lift": pytest.approx(count / expected),
        "customers_of_both": len(buyers[0] & buyers[1]),
        "crossover": pytest.approx(crossover(baskets, who, "i2", "i9")),
    }


def crossover(baskets, who, a, b):
    taken = usual = 0
    for customer in set(who) - {None}:
        own = [basket for basket, buyer in zip(baskets, who, strict=True) if buyer == customer]
        for bought, other in [(a, b), (b, a)]:
            rest = [basket for basket in own if bought not in basket]
            if len(rest) < len(own):
                taken += sum(other in basket for basket in rest)
                share = sum(other in basket for basket in baskets) / sum(map(len, baskets))
                usual += len(rest) * sum(map(len, own)) / len(own) * share
    return taken / usual


def test_products_for_different_customers_are_told_apart():
    baskets = kept_apart(unrelated(6, 4000), "i3", "i4")
    for n, basket in enumerate(baskets):
        basket -= {"i1" if n % 2 else "i2"}
    answer = sqlapriori.substitutes(with_columns(baskets, customer_id=lambda n: n % 1000))
    assert pairs(answer) == [{"i1", "i2"}, {"i3", "i4"}]
    assert "i4 or i3" in str(answer)
    assert "i2 or i1" not in str(answer)
    assert "1 pair that different customers buy, such as i2 and i1" in str(answer)

    answer = sqlapriori.substitutes(with_columns(baskets, customer_id=lambda n: n))
    assert [row["crossover"] for row in answer.first(9)] == [None, None]  # nobody came back
    assert "i2 or i1" in str(answer)


def test_a_pair_that_never_meets_is_found():
    baskets = [basket - {"i3"} if "i1" in basket else basket for basket in unrelated(2)]
    [first, *_] = sqlapriori.substitutes(shop(baskets)).first(9)
    assert (first["item"], first["other"], first["support_count"]) == ("i3", "i1", 0)


def test_a_renamed_product_is_no_substitute_for_itself():
    baskets = [
        {"new i0" if item == "i0" and n > 1300 else item for item in basket}
        for n, basket in enumerate(kept_apart(unrelated(3, 4000), "i2", "i4"))
    ]
    assert {"i0", "new i0"} in pairs(sqlapriori.substitutes(shop(baskets)))
    dated = with_columns(baskets, day=lambda n: n // 10)
    assert pairs(sqlapriori.substitutes(dated, time="day")) == [{"i2", "i4"}]


def test_one_customers_habit_is_no_substitute():
    baskets = unrelated(4)
    for basket in baskets[:400]:
        basket -= {"i0"}
        basket |= {"cress"}
    assert {"cress", "i0"} in pairs(sqlapriori.substitutes(shop(baskets)))
    known = with_columns(baskets, customer_id=lambda n: 0 if n < 400 else n)
    assert pairs(sqlapriori.substitutes(known)) == []


def test_category_label_and_segment():
    baskets = kept_apart(kept_apart(unrelated(5, 5000), "i1", "i3"), "i2", "i5")
    connection = with_columns(baskets, store=lambda n: n % 2)
    query = "SELECT *, substr(item, 2)::INT % 2 AS aisle, upper(item) AS title FROM sales"
    options = {"query": query, "basket": "order_id", "item": "item", "label": "title"}
    assert len(pairs(sqlapriori.substitutes(connection, **options))) == 2
    answer = sqlapriori.substitutes(connection, category="aisle", by="store", **options)
    assert pairs(answer) == [{"i1", "i3"}] * 2
    assert "where store is 0" in str(answer)
    assert "I3 or I1" in str(answer)
