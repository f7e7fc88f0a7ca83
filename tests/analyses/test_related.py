"""The lists of related products."""

from random import Random

import lists
import oracle
import pytest
from helpers import query, shop, shop_file
from shops import planted, unrelated, with_columns
from uses import COLUMNS, HOSTILE, aisle, call, full_shop, segmented

import sqlapriori
from sqlapriori import InputError


def assert_listed(rows, baskets, **settings):
    expected = [
        (item, rank, other, basis, pytest.approx(score, abs=1e-8), pytest.approx(popularity))
        for item, (popularity, others) in sorted(lists.related(baskets, **settings).items())
        for rank, (other, score, basis) in enumerate(others, 1)
    ]
    columns = "item, rank, other, basis, score, popularity"
    assert rows.select(columns).order("item, rank").fetchall() == expected
    own = rows.filter("basis = 'item'").select(
        "item, other, support_count, confidence, adjusted_lift"
    )
    for a, b, *figures in own.fetchall():
        count = sum({a, b} <= basket for basket in baskets)
        held = sum(a in basket for basket in baskets)
        chance = oracle.expected_count(baskets, [a], [b])
        assert figures == pytest.approx([count, count / held, count / chance])


@pytest.mark.parametrize(
    ("seed", "options"),
    list(
        enumerate(
            [
                {},
                {"limit": 3, "time": "day", "label": "title"},
                {"by": "store", "category": "aisle", "limit": 5},
                {"category": "aisle", "exclude": "i1"},
            ]
        )
    ),
)
def test_the_lists_equal_a_brute_force(seed, options):
    connection, baskets = full_shop(seed, size=150)
    rows = sqlapriori.related(connection, **COLUMNS, **options).rows
    assert len(rows.filter("basis = 'item'")) > 3
    for segment, own in segmented(baskets, options.get("by")).items():
        picked = "segment IS NULL" if segment is None else f"segment = '{segment}'"
        assert_listed(
            rows.filter(picked) if "by" in options else rows,
            [items - {options.get("exclude")} for items in own.values()],
            limit=options.get("limit", 20),
            times=[n // 7 for n in own] if "time" in options else None,
            categories={f"i{n}": aisle(f"i{n}") for n in range(9)} if "category" in options else {},
        )
    assert connection.sql("SHOW TABLES").fetchall() == [("apriori_related",), ("sales",)]


def test_huge_baskets_make_no_links_but_are_counted():
    huge = {"p", "q", *(f"rare{n}" for n in range(110))}
    baskets = [*planted(unrelated(0, 200, 12), "pqr", 30), huge, huge, huge]
    rows = sqlapriori.related(with_columns(baskets), limit=4).rows
    assert_listed(rows, baskets, limit=4)
    assert rows.filter("item = 'p' AND other = 'q'").select("support_count").fetchall() == [(33,)]
    assert rows.filter("item LIKE 'rare%'").unique("basis").fetchall() == [("popular",)]


@pytest.mark.parametrize("timed", [False, True])
def test_purchases_equal_a_brute_force(timed):
    random = Random(1)
    customers = [random.choice([None, *range(12)]) for _ in range(200)]
    days = [random.randrange(30) for _ in customers]
    baskets = [
        b | ({"habit"} if c == 3 else set())
        for b, c in zip(unrelated(1, 200, 15), customers, strict=True)
    ]
    connection = with_columns(baskets, who=customers.__getitem__, day=days.__getitem__)
    sqlapriori.related(connection, **COLUMNS, customer="who", time="day" if timed else None)
    shares = lists.purchases(baskets, customers, days if timed else None)
    stored = connection.sql("SELECT customer, item, share FROM apriori_purchases").fetchall()
    assert {(c, item): share for c, item, share in stored} == pytest.approx(
        {(c, item): share for c in shares for item, share in shares[c].items()}
    )
    sqlapriori.related(connection, **COLUMNS)
    assert ("apriori_purchases",) not in connection.sql("SHOW TABLES").fetchall()


def test_a_rare_product_borrows_from_its_category_and_then_from_the_best_sellers():
    connection = shop(
        [["penne", "pesto"]] * 9 + [["milk"]] * 20 + [["tea", "jam"]] * 9 + [["orzo"]]
    )
    source = "SELECT *, CASE WHEN item IN ('penne', 'orzo') THEN 'pasta' END AS aisle FROM sales"
    rows = sqlapriori.related(connection, query=source, item="item", category="aisle", limit=3).rows
    assert rows.filter("item = 'orzo'").select("other, basis, support_count").fetchall() == [
        ("pesto", "category", None),
        ("penne", "category", None),
        ("milk", "popular", None),
    ]


@pytest.mark.parametrize(
    ("baskets", "rows"), [([["a"]], 0), ([["a"], ["b"]], 2), ([["a", "b"]], 2)]
)
def test_the_smallest_shops(baskets, rows):
    answer = sqlapriori.related(baskets)
    assert len(answer.rows) == rows
    assert ("best sellers" if rows else "Only one product") in repr(answer)


def test_the_command(tmp_path):
    db = shop_file(tmp_path, [HOSTILE[2:4]] * 5 + [["tea", "jam"]] * 6 + [["milk"]])
    said = call("related", "--db", db, "--limit", 2).stdout
    assert "  jam: tea (100%)\n" in said
    assert "For 1 product, the list begins from the best sellers." in said
    assert "\x1b" not in said
    assert query(db, "SELECT count(*), count(DISTINCT item) FROM apriori_related") == [(10, 5)]
    with pytest.raises(InputError, match="--limit cannot be 0"):
        sqlapriori.related(db, limit=0)


def test_no_basket_is_too_large():
    source = "SELECT 0 AS order_id, n AS item FROM range(12000) AS t(n) UNION ALL "
    source += "SELECT 1 + n // 2, n % 4 FROM range(40) AS t(n)"
    rows = sqlapriori.related(query=source, basket="order_id", item="item", limit=1).rows
    assert len(rows) == 12000
    assert rows.filter("item = 0").select("other, support_count").fetchall() == [(1, 11)]
