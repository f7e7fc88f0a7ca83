"""The page's cart gives the answer of `recommend`, or none."""

from collections import defaultdict
from itertools import combinations
from random import Random

import duckdb
import pytest
from helpers import create, shop
from shops import planted, unrelated
from uses import COLUMNS

import sqlapriori
from sqlapriori.reporting import contents, stored

from .conftest import NAMES
from .reading import count, enter, texts

ANSWERS = """(carts) => carts.map((cart) =>
  suggest(cart.map((name) => NUMBERS.get(name)))?.map((offer) => nameOf(offer.item)) ?? null)"""


@pytest.fixture(scope="module")
def baskets():
    return planted(unrelated(2, baskets=1200, items=70), ["i60", "i61", "i62", "i63"], 40)


def recommended(result, carts):
    """By `recommend`, for many carts at once."""
    answers = defaultdict(list)
    rows = result.score(shop(carts), **COLUMNS, limit=stored.SUGGESTIONS)
    for n, item in rows.order("rank").select("order_id, item").fetchall():
        answers[n].append(str(item))
    return [answers[n] for n in range(len(carts))]


@pytest.mark.slow
def test_rules_above_the_cap(show, baskets, monkeypatch):
    result = sqlapriori.mine(shop(baskets), **COLUMNS, min_count=7, max_length=5)
    short = result.rules.filter("len(antecedent) < 3 AND len(consequent) = 1 AND lift > 1")
    monkeypatch.setattr(contents, "MOST_RULES", 500)
    monkeypatch.setattr(contents, "MOST_CART_RULES", len(short))
    page = show(result)
    assert count(page) < 0.7 * len(result.rules)
    assert f"{count(page):,} of the {len(result.rules):,} rules" in page.inner_text("#rules-note")

    carts = list(map(list, combinations(sorted(set().union(*baskets)), 2)))
    answers = page.evaluate(ANSWERS, carts)
    assert len(carts) > 2000
    assert answers == recommended(result, carts)
    for n in Random(0).sample(range(len(carts)), 5):
        assert answers[n] == [i for (i,) in result.recommend(carts[n], 6)["item"].fetchall()]
    for item in ("i1", "i60"):
        enter(page, "#cart-item", item)
    expected = answers[carts.index(["i1", "i60"])]
    assert texts(page, "#suggestions button") == expected != []
    enter(page, "#cart-item", "i2")
    assert texts(page, "#suggestions button") == []
    assert "cannot answer" in page.inner_text("#cart-note")

    page.fill("#confidence", "90")
    assert count(page) == len(result.find_rules(min_confidence="90%")) > 10
    complete = page.inner_text("#rules-note").split()[-1].strip("%.")
    page.fill("#confidence", f"{complete}.01")
    assert count(page) == len(result.find_rules(min_confidence=f"{complete}.01%"))


@pytest.mark.parametrize("most", [stored.MOST_LINKS, 100])
@pytest.mark.slow
def test_related_lists(show, baskets, monkeypatch, most):
    """Items are numbers, whose ties are not broken as those of text are."""
    monkeypatch.setattr(stored, "MOST_LINKS", most)
    rows = [(n, int(i[1:]), int(i[1:]) % 7) for n, basket in enumerate(baskets) for i in basket]
    db = create(duckdb.connect(), "sales", rows, order_id="INT", item="INT", aisle="INT")
    sqlapriori.mine(db, **COLUMNS, min_count=100)
    sqlapriori.related(db, category="aisle", limit=4)
    result = sqlapriori.load(db)
    page = show(result)
    known = set(page.evaluate("data.names"))
    carts = list(map(list, combinations(sorted(known), 2)))
    answers = page.evaluate(ANSWERS, carts)
    given = [pair for pair in zip(answers, recommended(result, carts), strict=True) if pair[0]]
    assert [pair for pair in given if pair[0] != pair[1]] == []
    if most == 100:
        assert 200 < len(given) < len(carts)
        assert "best sellers among 70 products" in page.inner_text("#related-note")
    else:
        assert len(given) == 70 * 69 // 2


@pytest.mark.slow
def test_the_cart_outlives_other_choices_and_says_why(page, store):
    cart = [NAMES["i9"], NAMES["i0"]]
    for item in cart:
        enter(page, "#cart-item", item)
    enter(page, "#item", "almond")
    for shown, segment in [("(not given)", "NULL"), ("north", "north")]:
        page.select_option("#segment", label=shown)
        rows = store.result.recommend(cart, 6, segment=segment).select("item, reason").fetchall()
        assert texts(page, "#suggestions button") == [item for item, _ in rows]
        for why, (_, reason) in zip(texts(page, "#suggestions .hint"), rows, strict=True):
            assert why.lower().endswith(reason.lower())
    page.click(".chip >> nth=0")
    assert texts(page, ".chip") == cart[1:]
