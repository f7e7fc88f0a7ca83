"""`compare` counts every rule in both groups, and calls only a change of association a change."""

import json
from fractions import Fraction
from random import Random

import duckdb
import oracle
import pytest
from helpers import create, query, random_baskets
from shops import planted, unrelated, with_columns
from uses import call

import sqlapriori

N = 2500
STORES = ("store = 1", "store = 2")


def usual(seed):
    """A shop with habits: two rare products go together, and so do two of its best sellers."""
    return planted(
        planted(unrelated(seed), ["gin", "tonic"], 200, seed), ["i0", "i1"], 400, seed + 50
    )


def stores(first, second, path=":memory:", **columns):
    return with_columns([*first, *second], path, store=lambda n: 1 + (n >= len(first)), **columns)


def compared(first, second, **columns):
    return sqlapriori.compare(stores(first, second, **columns), group=STORES, top=300)


def changes(answer):
    """Each changed set of items, best first."""
    rows = (row for row in answer.first(100_000) if row["change"])
    return list({(*sorted(r["antecedent"] + r["consequent"]), r["change"]): 0 for r in rows})


def shown(answer):
    return [line.strip() for line in str(answer).split("\n") if " goes with " in line]


def added(baskets, item, share, to=(), seed=0):
    random = Random(seed)
    return [b | {item} if set(to) <= b and random.random() < share else b for b in baskets]


def brute_force(groups, min_count, min_confidence=Fraction(1, 10), wanted=lambda left, right: True):
    found = [oracle.rules(oracle.frequent(each, min_count), min_confidence) for each in groups]
    counts = [oracle.counts(each) for each in groups]
    return {
        (left, right): [
            figure
            for n, each in zip(counts, groups, strict=True)
            for ab, a, b in [(n[left | right], n[left], n[right])]
            for figure in (ab, ab / a if a else None, ab * len(each) / (a * b) if a * b else None)
        ]
        for left, right in found[0] | found[1]
        if wanted(left, right)
    }


def assert_figures(rows, expected):
    names = [f"{name}_{g}" for g in (1, 2) for name in ("support_count", "confidence", "lift")]
    assert len(rows) == len(expected) > 0
    for row in rows:
        rule = frozenset(row["antecedent"]), frozenset(row["consequent"])
        assert [row[name] for name in names] == pytest.approx(expected[rule])


def small(seed, baskets=40, items=9):
    return [set(map(str, each)) for each in random_baskets(Random(seed), baskets, items) if each]


@pytest.mark.parametrize("seed", range(4))
def test_both_groups_counts_equal_a_brute_force(seed):
    groups = [small(seed), small(seed + 9, 25, 7 + seed)]
    answer = sqlapriori.compare(stores(*groups), group=STORES, min_count=3, min_confidence=0.6)
    assert_figures(answer.first(100_000), brute_force(groups, 3, Fraction(3, 5)))


def test_a_required_item_and_an_excluded_one():
    groups = [small(1), small(2)]
    one, other = sorted(set().union(*groups[0]))[:2]
    answer = sqlapriori.compare(
        stores(*groups), group=STORES, min_count=3, containing=one, exclude=other
    )
    expected = brute_force(groups, 3, wanted=lambda a, b: one in a | b and other not in a | b)
    assert_figures(answer.first(100_000), expected)


def test_each_segment_is_compared_by_itself():
    baskets = small(5, 150)
    week = [None, 1, 2]  # and store 1 is shut in week 2
    db = with_columns(
        baskets, week=lambda n: week[n % 3], store=lambda n: 2 if n % 3 > 1 else n % 2
    )
    rows = sqlapriori.compare(db, group="store = 1", by="week + 1", min_count=4).first(100_000)
    for place, segment in enumerate([None, 2, 3]):
        own = list(enumerate(baskets))[place::3]
        groups = [[b for n, b in own if (n % 2 == 1 and place < 2) == is_1] for is_1 in (1, 0)]
        assert_figures([row for row in rows if row["segment"] == segment], brute_force(groups, 4))


def test_a_basket_may_be_in_both_groups_or_in_neither():
    baskets = small(3, 80)
    groups = ["order_id < 30", "order_id BETWEEN 20 AND 49"]
    answer = sqlapriori.compare(with_columns(baskets), group=groups, min_count=4)
    assert_figures(answer.first(100_000), brute_force([baskets[:30], baskets[20:50]], 4))
    assert "In both groups: 10 baskets" in str(answer)
    assert f"In neither group, and left out: {len(baskets) - 50} baskets" in str(answer)


def test_the_rest_has_the_baskets_of_which_the_condition_cannot_tell():
    baskets = small(4)
    db = with_columns(baskets, store=lambda n: [1, 2, None][n % 3])
    [row] = sqlapriori.compare(db, group="store = 1", min_count=4).first(1)
    assert (row["baskets_1"], row["baskets_2"]) == (len(baskets[::3]), len(baskets) * 2 // 3)


def thinned(baskets, drop):
    random = Random(1)
    return [{i for i in sorted(b) if not (drop(i) and random.random() < 0.5)} for b in baskets]


def filled(baskets):
    random = Random(1)
    return [
        b | {f"f{random.randrange(9999)}" for _ in range(random.randrange(20))} for b in baskets
    ]


NO_CHANGES = {
    "nothing": lambda b: b,
    "a best seller added": lambda b: added(b, "i0", 0.8),
    "half a pair added": lambda b: added(b, "tonic", 0.09),
    "a best seller halved": lambda b: thinned(b, lambda item: item == "i0"),
    "half a pair halved": lambda b: thinned(b, lambda item: item == "gin"),
    "baskets merged": lambda b: [x | y for x, y in zip(b[::2], b[1::2], strict=True)],
    "baskets topped up": lambda b: [x | y for x, y in zip(b, unrelated(9, len(b)), strict=True)],
    "baskets filled with rarities": filled,
    "baskets halved": lambda b: thinned(b, lambda item: True),
    "few baskets": lambda b: b[:40],
}


def quick_or_slow(trial):
    is_quick = trial in ("nothing", "a best seller added", "baskets merged")
    return pytest.param(trial, marks=[] if is_quick else [pytest.mark.slow])


@pytest.mark.parametrize("trial", [quick_or_slow(trial) for trial in NO_CHANGES])
@pytest.mark.slow
def test_popularity_and_basket_size_are_no_change(trial):
    # Both groups start from the same many baskets, so that any bias shows and no chance does.
    first = usual(1) * 4
    second = NO_CHANGES[trial](first if trial not in ("nothing", "few baskets") else usual(2))
    answer = compared(first if len(second) > N else usual(1), second)
    assert changes(answer) == []
    assert "Nothing has changed" in str(answer)


def test_a_planted_change_comes_first_and_its_longer_rules_are_not_shown():
    answer = compared(usual(1), added(added(usual(2), "i20", 0.6, to=["i8"]), "i2", 0.4))
    assert changes(answer)[0] == ("i20", "i8", "stronger")
    assert all({"i20", "i8"} <= set(each) for each in changes(answer))
    assert shown(answer) == ["i20 goes with i8 more in group 2."]


def test_a_habit_that_ends_is_weaker():
    second = added(added(unrelated(2), "gin", 0.08), "tonic", 0.08, seed=1)
    answer = compared(usual(1), planted(second, ["i0", "i1"], 400, 5))
    assert changes(answer)[0] == ("gin", "tonic", "weaker")
    assert shown(answer) == ["tonic goes with gin more in group 1."]


def test_a_longer_rule_is_shown_if_it_changed_beyond_its_simpler_ones():
    def shop(seed):
        return added(added(added(unrelated(seed), "a", 0.3, seed=3), "b", 0.3), "c", 0.1, seed=4)

    answer = compared(shop(1), added(shop(2), "c", 0.9, to="ab", seed=5))
    assert changes(answer)[0] == ("a", "b", "c", "stronger")
    assert shown(answer) == ["a + b goes with c more in group 2."]


@pytest.mark.slow
def test_one_shopper_is_no_change():
    groups = usual(1), [{"i20", "i30"}] * 300 + usual(2)
    assert ("i20", "i30", "stronger") in changes(compared(*groups))
    assert changes(compared(*groups, customer_id=lambda n: n * (not N <= n < N + 300))) == []
    [row] = compared(*groups, customer_id=lambda n: n % 1000).first(1)
    buyers = {(N + n) % 1000 for n, basket in enumerate(groups[1]) if {"i20", "i30"} <= basket}
    assert (row["change"], row["customers_2"]) == ("stronger", len(buyers))


def test_products_of_one_group_are_listed_apart():
    answer = compared(usual(1), added(added(usual(2), "new", 0.9, to=["i3"]), "i7", 0.1))
    assert "Sold only in group 2: new." in str(answer)
    assert any("new" in row["antecedent"] for row in answer.first(100_000))
    assert changes(answer) == []


@pytest.fixture
def db(tmp_path):
    stores(usual(1), added(usual(2), "i20", 0.6, to=["i8"]), tmp_path / "shop.duckdb").close()
    return tmp_path / "shop.duckdb"


@pytest.mark.slow
def test_the_command_the_function_and_the_export_agree(db):
    arguments = ["--db", db, "--group", STORES[0], "--group", STORES[1], "--top", 100]
    screen = call("compare", *arguments).stdout
    answer = sqlapriori.compare(db, group=STORES, top=100)
    assert screen == f"{answer}\n"
    rows = json.loads(call("compare", *arguments, "--format", "json").stdout)
    assert (list(rows[0]), rows[0]["change"]) == (answer.rows.columns, "stronger")
    script = call("export", "--job", "compare", *arguments, "--prefix", "nightly").stdout
    with duckdb.connect(db) as connection:
        connection.execute(script)
    live, exported = (
        query(db, f"SELECT * EXCLUDE (score) FROM {prefix}_changes ORDER BY ALL")
        for prefix in ("apriori", "nightly")
    )
    assert exported == live
    assert len(live) == len(rows)


@pytest.mark.parametrize(
    ("group", "cause"),
    [
        ((), "Give --group twice"),
        (("a", "b", "c"), "Give --group twice"),
        (" ", "Give --group twice"),
        (STORES[:1] * 2, "are the same"),
        ("store = 3", "No basket with items meets store = 3"),
        ("store > 0", "All baskets are in group 1"),
        ("shop = 1", "shop"),
    ],
)
@pytest.mark.slow
def test_a_bad_group_is_refused_and_nothing_is_lost(group, cause):
    db = stores(small(1), small(2))
    before = len(sqlapriori.compare(db, group=STORES, min_count=5).rows)
    with pytest.raises(sqlapriori.InputError, match=cause):
        sqlapriori.compare(db, group=group)
    assert len(db.table("apriori_changes")) == before > 0


def test_a_files_dates_are_dates_and_its_lists_keep_their_group(tmp_path):
    file = tmp_path / "sales.csv"
    days = ["31/05/2011"] * 3 + ["01/06/2011"] * 4
    file.write_text("day,items\n" + "".join(f'{day},"tea,milk"\n' for day in days))
    answer = sqlapriori.compare(input=file, group="day < '2011-06-01'", layout="list", item="items")
    assert {(row["support_count_1"], row["support_count_2"]) for row in answer.first(9)} == {(3, 4)}


def test_labels_name_the_products():
    baskets = [*usual(1), *added(added(usual(2), "i20", 0.6, to=["i8"]), "new", 0.1)]
    rows = [(n, item, item.upper()) for n, basket in enumerate(baskets) for item in sorted(basket)]
    db = create(duckdb.connect(), "sales", rows, order_id="INTEGER", item="TEXT", title="TEXT")
    answer = sqlapriori.compare(db, group=f"order_id < {N}", item="item", label="title", top=300)
    assert shown(answer) == ["I20 goes with I8 more in group 2."]
    assert "Sold only in group 2: NEW." in str(answer)


def test_a_product_that_sells_more_is_named_apart_unless_to_one_shopper():
    first = [{"tea", "cake"} if n < 20 else {"tea", "jam"} for n in range(400)]
    second = [{"tea", "cake"} if n < 120 else {"tea", "jam"} for n in range(400)]
    assert "sales in group 2: cake (6.0 times)." in str(compared(first, second))
    assert "cake" not in str(
        compared(first, second, customer_id=lambda n: n * (not 420 <= n < 520))
    )


SHAPES = {
    "long": ("SELECT n AS order_id, day, store, unnest(items) AS item FROM sales", "item"),
    "list": ("SELECT day, store, array_to_string(items, ',') AS items FROM sales", "items"),
    "onehot": ("SELECT day, store, true AS tea, 'jam' IN items AS jam FROM sales", ["tea", "jam"]),
    "categorical": ("SELECT day, store, items[1] AS a, items[2] AS b FROM sales", ["a", "b"]),
}


@pytest.mark.parametrize("kind", ["csv", "parquet", "frame"])
@pytest.mark.parametrize("layout", SHAPES)
@pytest.mark.slow
def test_groups_and_segments_are_expressions_over_any_source(tmp_path, layout, kind):
    db = duckdb.connect()
    db.execute(
        "CREATE TABLE sales AS SELECT n, DATE '2011-05-29' + n::INTEGER AS day, 9 + n % 2 AS store,"
        " ['tea', 'jam'] AS items FROM range(12) AS numbers(n)"
    )
    select, item = SHAPES[layout]
    options = {"layout": layout, "item": item, "group": "store < 10", "by": "month(day)"}
    if kind != "frame":
        options["input"] = tmp_path / f"sales.{kind}"
        db.execute(f"COPY ({select}) TO '{options['input']}'")
    answer = sqlapriori.compare(db.sql(select).df() if kind == "frame" else None, **options)
    counts = answer.rows.select("segment, support_count_1, support_count_2").distinct().fetchall()
    assert sorted(counts) == [(5, 2, 1), (6, 4, 5)]
