"""Jobs that would run away are refused, with a setting that works."""

import re
from random import Random

import duckdb
import pytest
from helpers import TEXTBOOK, create, shop

import sqlapriori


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


@pytest.mark.parametrize("options", [{}, {"min_count": 3}])
def test_identical_large_baskets(options):
    with pytest.raises(sqlapriori.LimitError, match="--min-count 6"):
        sqlapriori.mine(shop([range(40)] * 5, item_type="INTEGER"), **options)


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
