"""Every layout of a table comes to the same baskets."""

import random

import duckdb
import pytest
from helpers import create, random_baskets
from inputs import check, mined, notes

from sqlapriori import InputError

BASKETS = random_baskets(random.Random(5), baskets=25, items=6, longest=4)
NAMES = [f"i{n}" for n in range(6)]


def table(select):
    return duckdb.connect().execute(f"CREATE TABLE t AS {select}")


def test_lists_with_nulls_repeats_and_empty_ones():
    rows = [(n, basket) for n, basket in enumerate([*BASKETS, None])]
    db = create(duckdb.connect(), "t", rows, id="INTEGER", things="VARCHAR[]")
    result = mined(db)
    assert result.options.layout == "list"
    check(result, [*BASKETS, []])


def test_list_items_keep_their_type():
    check(mined(table("FROM (VALUES ([10, 9]), ([9])) v(items)")), [[10, 9], [9]])


def test_lists_that_share_an_order_are_one_basket():
    db = table("FROM (VALUES (1, ['p']), (1, ['q']), (2, ['p'])) v(order_id, items)")
    check(mined(db), [["p", "q"], ["p"]])


@pytest.mark.parametrize(
    "written", ["p, é", "p;é", "p|é", "['p', 'é']", '["p","\\u00e9"]', "{p,é}"]
)
def test_lists_written_as_text(written):
    rows = [(1, written), (2, written), (3, None)]
    db = create(duckdb.connect(), "t", rows, order_id="INTEGER", items="VARCHAR")
    check(mined(db), [["p", "é"], ["p", "é"], []])


def test_a_column_for_each_place_in_the_basket():
    db = table("FROM (VALUES (7, 'p', 'q'), (8, 'q', NULL), (9, '', '')) v(id, item1, item2)")
    check(mined(db), [["p", "q"], ["q"], []])


@pytest.mark.parametrize(
    ("type", "present", "absent"),
    [
        ("BOOLEAN", True, False),
        ("INTEGER", 1, 0),
        ("INTEGER", 5, -1),
        ("DOUBLE", 0.5, None),
        ("VARCHAR", "Yes", "no "),
        ("VARCHAR", "2", "0.0"),
    ],
)
def test_one_hot(type, present, absent):
    rows = [
        (n + 1, *(present if name in basket else absent for name in NAMES))
        for n, basket in enumerate(BASKETS)
    ]
    result = mined(create(duckdb.connect(), "t", rows, id="INTEGER", **dict.fromkeys(NAMES, type)))
    assert result.options.layout == "onehot"
    check(result, BASKETS)


def test_nan_is_not_a_quantity():
    db = table("FROM (VALUES (1::DOUBLE, 'nan'::DOUBLE), (1, 2), (0, 1)) v(p, q)")
    check(mined(db), [["p"], ["p", "q"], ["q"]])


def test_one_hot_columns_beside_others():
    db = table(
        """SELECT 7 * n AS n, 30 + n % 9 AS age, 1.5 * n AS total, DATE '2026-01-01' AS day,
        n % 2 AS dates, n % 3 = 0 AS tea FROM range(1, 7) t(n)"""
    )
    with pytest.raises(InputError):
        mined(db)
    result = mined(db, item=["dates", "TEA"])
    check(result, [["dates"], [], ["dates", "tea"], [], ["dates"], ["tea"]])
    db.execute("ALTER TABLE t DROP age; ALTER TABLE t RENAME n TO customer_id")
    assert "'customer_id', 'total', 'day'" in notes(mined(db))


def test_flags_beside_answers_could_be_either():
    db = table(
        "SELECT n % 2 AS p, n % 3 = 0 AS q, n < 5 AS r, 'x' || n % 3 AS s FROM range(30) t(n)"
    )
    with pytest.raises(InputError, match="--layout onehot\n  --layout categorical"):
        mined(db)


def test_text_that_is_no_flag_is_refused_wherever_it_is():
    db = table("SELECT if(n = 4999, 'maybe', 'yes') AS p, 'no' AS q FROM range(5000) t(n)")
    with pytest.raises(InputError, match="'maybe'"):
        mined(db)


@pytest.mark.slow
def test_five_thousand_columns():
    cells = ", ".join(f"n = {c % 1000} AS c{c}" for c in range(5000))
    result = mined(table(f"SELECT {cells} FROM (VALUES (0), (999), (-1)) v(n)"))
    check(result, [[f"c{c}" for c in range(first, 5000, 1000)] for first in (0, 999)] + [[]])


def test_the_same_value_in_two_columns_is_two_items():
    db = table("""FROM (VALUES ('y', 'n'), ('n', 'y'), (NULL, '')) v("left", "it's")""")
    check(mined(db, layout="categorical"), [["left=y", "it's=n"], ["left=n", "it's=y"], []])


def test_a_survey_is_recognised_and_its_id_is_no_item():
    db = table("SELECT n AS id, n % 2 + 1 AS a, 'x' || n % 3 AS b, 'z' AS c FROM range(30) t(n)")
    check(mined(db), [[f"a={n % 2 + 1}", f"b=x{n % 3}", "c=z"] for n in range(30)])


@pytest.mark.parametrize(
    ("layout", "columns"),
    [("list", "[if(n < 3, 'p', NULL), 'q'] AS items"), ("onehot", "n < 3 AS p, true AS q")],
)
def test_conditions_and_segments(layout, columns):
    db = table(f"SELECT 'store ' || n % 2 AS store, {columns} FROM range(5) t(n)")
    result = mined(db, layout=layout, where="store = 'store 0'")
    check(result, [["p", "q"], ["p", "q"], ["q"]])
    assert result.run["baskets_before_where"] == 5
    check(mined(db, layout=layout, items_where="item = 'p'"), [["p"]] * 3 + [[]] * 2)
    segments = mined(db, layout=layout, by="store").segments.select("segment, baskets")
    assert segments.fetchall() == [("store 0", 3), ("store 1", 2)]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"layout": "lines", "query": "SELECT n FROM t"}, "text file"),
        ({"layout": "list", "item": "n"}, "does not hold lists"),
        ({"layout": "categorical", "item": "items"}, "--layout list"),
        ({"value": "n"}, "an amount for each item"),
        ({"label": "n"}, "--items-table"),
    ],
)
def test_options_that_do_not_fit_the_layout(options, message):
    with pytest.raises(InputError, match=message):
        mined(table("SELECT 1 AS n, ['p'] AS items"), **options)
