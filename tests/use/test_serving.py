"""Suggestions from the related lists, for a cart and for a table of carts."""

import csv
import io
import re
from random import Random

import duckdb
import lists
import pytest
from helpers import ROOT, query, shop, shop_file
from shops import planted, unrelated, with_columns
from uses import COLUMNS, call, full_shop, segmented

import sqlapriori
from sqlapriori import InputError
from sqlapriori.use import serving

BASKETS = planted(planted(unrelated(4, 150, 14), "pqr", 25, 1), "rs", 20, 2)
CUSTOMERS = [None if n % 10 == 0 else n % 17 for n in range(len(BASKETS))]
SMALL = [["tea", "milk"]] * 4 + [["jam", "bread"]] * 5 + [["bread"], ["figs"]]


@pytest.fixture(scope="module")
def db():
    connection = with_columns(BASKETS, who=CUSTOMERS.__getitem__)
    sqlapriori.related(connection, **COLUMNS, customer="who", limit=6)
    return connection


def near(suggestions):
    return [(item, pytest.approx(score, abs=1e-7), why) for item, score, why in suggestions]


@pytest.mark.parametrize(
    ("by_past", "new_only"),
    [
        pytest.param(False, False, marks=pytest.mark.slow),
        (True, False),
        pytest.param(True, True, marks=pytest.mark.slow),
    ],
)
def test_suggestions_equal_a_brute_force(db, by_past, new_only, monkeypatch):
    monkeypatch.setattr(serving, "LINES_PER_BATCH", 200)
    related, shares = lists.related(BASKETS, 6), lists.purchases(BASKETS, CUSTOMERS)
    asked = {"limit": 8, "new_only": new_only}
    scores = sqlapriori.recommend(db, table="sales", customer="who" if by_past else None, **asked)
    assert sorted(db.table("apriori_recommendations").fetchall()) == scores.fetchall()
    for n, cart in enumerate(BASKETS):
        past = shares[CUSTOMERS[n]] if by_past else {}
        expected = near(lists.suggest(related, cart, past, new_only)[:8])
        rows = scores.filter(f"order_id = {n}").order("rank")
        assert rows.select("item, score, because_of").fetchall() == expected
        if 0 < n < 6:
            one = sqlapriori.recommend(
                db, cart, customer=CUSTOMERS[n] if by_past else None, **asked
            )
            assert one.fetchall() == rows.select("* EXCLUDE (order_id)").fetchall()


def test_the_documented_queries_give_what_recommend_does(db):
    page = (ROOT / "docs/suggestions.md").read_text(encoding="utf-8")
    queries = dict(re.findall(r"<!-- (\w+) -->\n```sql\n(.*?)```", page, re.S))
    random = Random(0)
    for cart in [random.choice(BASKETS) | {"unheard of"} for _ in range(6)]:
        values = ", ".join(f"('{item}')" for item in cart)
        for name, customer in [("cart", None), ("customer", 7)]:
            served = db.sql(queries[name].replace("('spaghetti'), ('parmesan')", values)).fetchall()
            rows = sqlapriori.recommend(db, cart, customer=customer).select("item, score")
            assert [
                (item, pytest.approx(score, abs=1e-8)) for item, score in served
            ] == rows.fetchall()


def test_each_segment_is_served_from_its_own_lists():
    connection, baskets = full_shop(2, size=150)
    sqlapriori.related(connection, **COLUMNS, by="store", label="title")
    with pytest.raises(InputError, match="segment with --by"):
        sqlapriori.recommend(connection, **COLUMNS)
    scores = sqlapriori.recommend(connection, **COLUMNS, by="store", limit=2)
    expected = []
    for segment, own in segmented(baskets, "store").items():
        related = lists.related(list(own.values()))
        expected += [(n, each[0]) for n in own for each in lists.suggest(related, own[n])[:2]]
        one = sqlapriori.recommend(connection, "i0 PACK", segment=segment or "NULL")
        assert one.select("item, score, because_of").fetchall() == near(
            lists.suggest(related, {"i0"})[:5]
        )
    assert sorted(scores.select("order_id, item").fetchall()) == sorted(expected)


def test_one_customers_habit_counts_where_no_other_has_any():
    baskets = unrelated(5, 1000, 30)
    connection = with_columns(
        [basket | {"caviar"} if n % 100 == 3 else basket for n, basket in enumerate(baskets)],
        customer=lambda n: n % 100,
    )
    sqlapriori.related(connection, customer="customer")
    first = sqlapriori.recommend(connection, customer=3).select("item, basis, reason").fetchall()[0]
    assert first == ("caviar", "customer", "bought before")


def test_the_method_follows_what_is_stored(tmp_path):
    db = shop_file(tmp_path, SMALL)
    sqlapriori.mine(db, min_count=2)
    done = call("recommend", "--db", db, "figs")
    assert "No suggestions" in done.stdout
    assert "`sqlapriori related`" in done.stderr
    with pytest.raises(InputError, match="Make it with `sqlapriori related`"):
        sqlapriori.recommend(db, "tea", method="related")
    sqlapriori.related(db)
    done = call("recommend", "--db", db, "tea", "teas", "--limit", 3, "--format", "csv")
    assert [(row["item"], row["reason"]) for row in csv.DictReader(io.StringIO(done.stdout))] == [
        ("milk", "goes with tea"),
        ("bread", "best seller"),
        ("jam", "best seller"),
    ]
    assert done.stderr == "There is no product 'teas'. Did you mean 'tea'?\n"
    result = sqlapriori.load(db)
    assert result.recommend("tea").fetchall() == sqlapriori.recommend(db, "tea").fetchall()
    for asked in ({"method": "rules"}, {"rank_by": "lift"}):
        assert result.recommend("tea", **asked).select("antecedent").fetchall() == [(["tea"],)]
    for method, column in [("related", "reason"), ("rules", "antecedent"), (None, "reason")]:
        assert column in result.score(db, method=method).columns
        assert query(db, f"SELECT count({column}) FROM apriori_recommendations") != [(0,)]


def test_carts_may_be_elsewhere_and_spelled_otherwise(tmp_path):
    db, carts = shop_file(tmp_path, SMALL), tmp_path / "carts.csv"
    sqlapriori.related(db)
    carts.write_text("cart_id,sku\nx,TEA \nx,bread\nx,jam\ny,kiwi\n")
    done = call("recommend", "--db", db, "--input", carts, "--limit", 1)
    assert "1 line whose item has no list, such as 'kiwi'" in done.stderr
    stored = "SELECT #1, item FROM apriori_recommendations ORDER BY 1"
    assert query(db, stored) == [("x", "milk"), ("y", "bread")]
    other = tmp_path / "carts.duckdb"
    shop([["bread"]], other).close()
    assert (
        call("recommend", "--db", db, "--source", other, "--table", "sales", "--limit", 1).exit_code
        == 0
    )
    assert query(db, stored) == [(0, "jam")]
    carts.write_text("cart_id,sku\nx,17\nx,18\ny,17\n")
    with pytest.raises(InputError, match="None of the baskets' items"):
        sqlapriori.recommend(db, input=carts)
    assert query(db, stored) == [(0, "jam")]


def test_a_customers_id_may_be_stored_as_a_fraction():
    connection = duckdb.connect()
    connection.sql(
        "CREATE TABLE sales AS FROM (VALUES (1, 'a', 7e0), (2, 'b', 8e0)) t(order_id, item, who)"
    )
    sqlapriori.related(connection, **COLUMNS, customer="who")
    assert sqlapriori.recommend(connection, customer=7, new_only=True).fetchall()[0][1] == "b"


@pytest.mark.parametrize(
    ("asked", "message"),
    [
        ({"method": "best"}, "choose rules or related"),
        ({"customer": 1}, "purchases are not stored"),
        ({"new_only": True}, "Add --customer"),
        ({"method": "rules", "customer": 1}, "Rules know nothing"),
        ({"method": "related", "rank_by": "lift"}, "ranks rules"),
        ({"segment": "north"}, "no segments"),
        ({"limit": 0}, "--limit cannot be 0"),
    ],
)
@pytest.mark.slow
def test_what_cannot_be_served_is_explained(asked, message):
    connection = shop(SMALL)
    sqlapriori.mine(connection, min_count=2)
    sqlapriori.related(connection)
    with pytest.raises(InputError, match=message):
        sqlapriori.recommend(connection, "tea", **asked)
