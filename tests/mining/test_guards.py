"""Jobs that would run away are refused, with a setting that works."""

import re
from random import Random

import duckdb
import oracle
import pytest
from helpers import TEXTBOOK, create, itemsets_of, shop

import sqlapriori
from sqlapriori.mining import apriori, prepare, top
from sqlapriori.mining.counting import sieve


def count(relation):
    return relation.count("*").fetchall()[0][0]


def test_limits_are_exact():
    options = {"min_count": 2, "min_confidence": 0.6}
    assert (
        count(sqlapriori.mine(shop(TEXTBOOK), max_itemsets=13, max_rules=10, **options).rules) == 10
    )
    for name, limit in [("itemsets", 12), ("rules", 9)]:
        connection = shop(TEXTBOOK)
        with pytest.raises(sqlapriori.LimitError, match=f"more than {limit} {name}"):
            sqlapriori.mine(connection, **{f"max_{name}": limit}, **options)
        assert connection.sql("SHOW TABLES").fetchall() == [("sales",)]


def test_one_huge_basket():
    connection = shop([range(30)], item_type="INTEGER")
    with pytest.raises(sqlapriori.LimitError, match=r"only 1 of the 1 baskets.*--max-length"):
        sqlapriori.mine(connection, min_count=1)
    assert count(sqlapriori.mine(connection, min_count=1, max_length=2).itemsets) == 465


def test_identical_large_baskets():
    with pytest.raises(sqlapriori.LimitError, match="--min-count 6"):
        sqlapriori.mine(shop([range(40)] * 5, item_type="INTEGER"), min_count=3)


@pytest.mark.parametrize(("items", "length"), [(16, 5), (24, 3), (40, 2), (150, 1)])
def test_a_tie_under_top_is_cut_by_length_in_its_segment_alone(items, length):
    usual = [list("abcdef")] * 12 + [list("abc")] * 3
    rows = [("usual", n, item) for n, basket in enumerate(usual) for item in basket]
    rows += [("tied", n, str(item)) for n in range(10) for item in range(items)]
    connection = create(duckdb.connect(), "t", rows, land="VARCHAR", order_id="INT", item="VARCHAR")
    result = sqlapriori.mine(connection, by="land")
    tied = oracle.frequent([map(str, range(items))], 1, length)
    assert itemsets_of(result.itemsets.filter("segment = 'tied'")) == dict.fromkeys(tied, 10)
    assert itemsets_of(result.itemsets.filter("segment = 'usual'")) == oracle.frequent(usual, 2)
    assert re.search(f"land is tied.* up to {length} item", str(result))


def test_explain_and_export_follow_a_cut_tie():
    connection = shop([range(24)] * 10, item_type="INTEGER")
    assert len(sqlapriori.explain(connection).levels) == 3
    assert "--max-length 3" in sqlapriori.export(connection)


@pytest.mark.parametrize(
    "options", [{"min_count": 5}, {"top": 60, "min_count": 4}, {"min_count": 2}]
)
@pytest.mark.parametrize("plan", ["sparse", "dense"])
@pytest.mark.slow
def test_huge_baskets_count_exactly(options, plan, monkeypatch):
    monkeypatch.setattr(prepare, "HUGE", 40)
    monkeypatch.setattr(sieve, "CELLS", 1)
    random = Random(1)
    baskets = [{int(200 * random.random() ** 3) for _ in range(4)} for _ in range(500)]
    baskets += [random.sample(range(200), size) for size in (90, 80, 80)]
    result = sqlapriori.mine(shop(baskets, item_type="INTEGER"), plan=plan, max_length=3, **options)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, result.run["min_count"], 3)


@pytest.mark.parametrize("options", [{}, {"by": "order_id % 2"}])
def test_top_starts_above_its_floor_beside_many_huge_baskets(options, monkeypatch):
    monkeypatch.setattr(prepare, "HUGE", 150)
    random = Random(1)
    baskets = [{int(900 * random.random() ** 9) for _ in range(3)} for _ in range(3000)]
    baskets += [random.sample(range(900), 200) for _ in range(12)]
    connection = shop(baskets, item_type="INTEGER")
    search, starts = apriori.search, []

    def watched(job, prepared):
        starts.append(job.runner.connection.sql(f"FROM {prepared.segments}").df().min_count.min())
        return search(job, prepared)

    monkeypatch.setattr(apriori, "search", watched)
    guessed = sqlapriori.mine(connection, top=5, **options).itemsets.order("ALL").fetchall()
    assert starts[-1] > 12
    monkeypatch.setattr(top, "SAMPLE_FROM_HUGE", 13)
    assert guessed == sqlapriori.mine(connection, top=5, **options).itemsets.order("ALL").fetchall()
    assert starts[-1] == 10


def test_a_walk_in_account_is_mined_and_named():
    connection = duckdb.connect().execute(
        """CREATE TABLE sales AS SELECT 'walk-in' AS order_id, range AS item FROM range(15000)
           UNION ALL SELECT range // 2, range % 15000 FROM range(150000)
           UNION ALL SELECT 'x' || range // 3, range % 3 FROM range(90)"""
    )
    result = sqlapriori.mine(connection)
    assert itemsets_of(result.itemsets.filter("size > 1")) == {
        frozenset([0, 1]): 41,
        **{frozenset(items): 31 for items in ([0, 2], [1, 2], [0, 1, 2])},
    }
    assert "basket walk-in (15,000 lines)" in str(result)


def test_basket_of_very_many_items():
    connection = duckdb.connect().execute(
        """CREATE TABLE sales AS SELECT 0 AS order_id, range AS item FROM range(100000)
           UNION ALL SELECT 1 + range // 2, range % 2 FROM range(20)"""
    )
    assert count(sqlapriori.mine(connection).rules) == 2
    with pytest.raises(sqlapriori.LimitError, match=r"100,000 frequent items.*--min-count"):
        sqlapriori.mine(connection, min_count=1)


def test_refusal_names_a_tiny_segment_and_a_count_that_works():
    random = Random(0)
    rows = [("big", n, item) for n in range(500) for item in random.sample(range(30), 3)]
    rows += [("tiny", 1, item) for item in range(30)]
    connection = create(duckdb.connect(), "t", rows, land="VARCHAR", order_id="INT", item="INT")
    with pytest.raises(sqlapriori.LimitError, match="segment 'tiny'") as refusal:
        sqlapriori.mine(connection, by="land", min_support="1%")
    advised = re.search(r"--min-count (\d+)", str(refusal.value))[1]
    for options in ({"min_support": "1%", "min_count": advised}, {}):
        result = sqlapriori.mine(connection, by="land", **options)
        assert result.itemsets.select("segment").distinct().fetchall() == [("big",)]


def test_short_antecedents_do_not_pay_for_every_split():
    connection = shop([range(13)] * 2, item_type="INTEGER")
    result = sqlapriori.mine(connection, min_count=2, max_antecedent=1, max_rules=60_000)
    assert count(result.rules) == 13 * (2**12 - 1)
