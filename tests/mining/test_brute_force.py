"""Seeded random data and options, against the brute force."""

from random import Random

import duckdb
import oracle
import pytest
from combinations import PLANS, expected_for, random_options
from helpers import create, itemsets_of, random_baskets, random_lines, rules_of, shop

import sqlapriori
from sqlapriori.engines import duck
from sqlapriori.mining import top
from sqlapriori.mining.counting import bitmaps, choice, sieve


def check(baskets, min_count, **options):
    result = sqlapriori.mine(shop(baskets), min_count=min_count, **options)
    expected = oracle.frequent(baskets, min_count)
    assert itemsets_of(result.itemsets) == expected
    assert rules_of(result.rules) == oracle.rules(expected)
    assert result.run["baskets"] == len(baskets)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
def test_few_items(seed, plan):
    random = Random(seed)
    check(random_baskets(random), random.randint(1, 6), plan=plan)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.slow
def test_more_items_than_signature_bits_and_sieve_cells(seed, plan, monkeypatch):
    monkeypatch.setattr(sieve, "CELLS", 1)
    random = Random(seed)
    check(random_baskets(random, 900, 300, 6), random.randint(1, 3), plan=plan)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("words", [1, 4, 16])
@pytest.mark.slow
def test_bitmaps_of_many_blocks(words, plan, monkeypatch):
    monkeypatch.setattr(bitmaps, "words_per_block", lambda _: words)
    check(random_baskets(Random(words), 2500, 16, 8), 25, plan=plan)


def test_dense_plan_turns_to_anchor_bitmaps(monkeypatch):
    monkeypatch.setattr(choice, "FEW_PAIRS", 0)
    random = Random(5)
    baskets = [random.sample(range(60), 8) for _ in range(1500)]
    result = sqlapriori.mine(shop(baskets, item_type="INTEGER"), min_count=4)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, 4)
    methods = result.levels.select("method").fetchall()
    assert methods[1:3] == [("bitmaps",), ("anchor bitmaps",)]


def test_sparse_plan_turns_to_bitmaps_over_all_baskets(monkeypatch):
    monkeypatch.setattr(choice, "FEW_PAIRS", 0)
    monkeypatch.setattr(choice, "PAIRS_PER_BIT", 0)
    random = Random(6)
    baskets = [[*random.sample(range(4, 300), 9), *random.sample(range(4), 3)] for _ in range(200)]
    result = sqlapriori.mine(shop(baskets, item_type="INTEGER"), min_count=7, max_length=3)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, 7, 3)
    assert result.levels.select("method").fetchall()[1:] == [("pairs",), ("bitmaps",)]


@pytest.mark.parametrize("swamped", [0, 1000])
@pytest.mark.parametrize("min_count", [1, 3])
@pytest.mark.slow
def test_pairs_by_sorting_or_by_sieve_in_parts_and_slices(swamped, min_count, monkeypatch):
    monkeypatch.setattr(sieve, "CELLS", 1)
    monkeypatch.setattr(sieve, "SWAMPED_FROM", swamped)
    monkeypatch.setattr(duck, "BYTES_PER_GROUPED_ROW", 10**5)
    monkeypatch.setattr(duck, "FEWEST_IN_SLICE", 10)
    baskets = random_baskets(Random(7), 2500, 300, 6)
    connection = shop(baskets).execute("SET memory_limit = '300MB'; SET threads = 3")
    source = "SELECT *, order_id % 2 AS store FROM sales"
    result = sqlapriori.mine(
        connection, query=source, by="store", min_count=min_count, max_length=3
    )
    for store in range(2):
        found = itemsets_of(result.itemsets.filter(f"segment = {store}"))
        assert found == oracle.frequent(baskets[store::2], min_count, 3)


def test_baskets_grouped_in_parts(monkeypatch):
    monkeypatch.setattr(duck, "BYTES_PER_GROUPED_ROW", 10**6)
    connection = shop(baskets := random_baskets(Random(1), 300))
    connection.execute("SET memory_limit = '300MB'")
    result = sqlapriori.mine(connection, min_count=5)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, 5)


@pytest.mark.parametrize("misleading", [False, True])
def test_top_does_not_depend_on_its_sample(misleading, monkeypatch):
    monkeypatch.setattr(top, "SAMPLE_FROM", 2000)
    baskets = random_baskets(Random(2), 3000, 12, 5)
    if misleading:
        sampled = "SELECT n FROM range(3000) t(n) WHERE hash(n::INT) % 8 = 0"
        for (n,) in duckdb.sql(sampled).fetchall():
            baskets[n] = list("abcdef"[: 4 + n % 3])
    result = sqlapriori.mine(shop(baskets), top=20)
    threshold = oracle.top_count(oracle.counts(baskets), 20, 10)
    assert result.run["min_count"] == threshold
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, threshold)


@pytest.mark.parametrize("by", [None, "store"])
@pytest.mark.slow
def test_sieve_in_batches_of_anchors(by, monkeypatch):
    monkeypatch.setattr(sieve, "CELLS", 1)
    monkeypatch.setattr(sieve, "LARGEST_ARRAY", 9000)
    monkeypatch.setattr(sieve, "SWAMPED_FROM", 1000)
    random = Random(3)
    baskets = [random.sample(range(150), 8) for _ in range(3000)]
    connection = shop(baskets, item_type="INTEGER")
    source = "SELECT *, order_id % 3 AS store FROM sales"
    result = sqlapriori.mine(
        connection, query=source, by=by, min_count=3, max_length=3, plan="sparse"
    )
    for store in range(3) if by else [None]:
        found = result.itemsets.filter(f"segment = {store}") if by else result.itemsets
        assert itemsets_of(found) == oracle.frequent(baskets[store :: 3 if by else 1], 3, 3)


@pytest.mark.parametrize("seed", range(3))
def test_top_with_shared_sieve_cells(seed, monkeypatch):
    monkeypatch.setattr(sieve, "CELLS", 1)
    random = Random(seed)
    baskets = [[f"i{random.randrange(300)}" for _ in range(6)] for _ in range(900)]
    result = sqlapriori.mine(shop(baskets), top=40, min_count=1)
    threshold = oracle.top_count(oracle.counts(baskets), 40, 1)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, threshold)


@pytest.mark.parametrize("seed", range(60))
def test_combinations_of_options(seed):
    check_combination(Random(seed), baskets=70, items=7)


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.slow
def test_combinations_on_many_items_from_a_sample(seed, monkeypatch):
    monkeypatch.setattr(sieve, "CELLS", 1)
    monkeypatch.setattr(top, "SAMPLE_FROM", 1000)
    check_combination(Random(seed), baskets=900, items=200)


def check_combination(random, baskets, items):
    lines = random_lines(random, baskets, items, other_store="south")
    types = {name: "INTEGER" if name in ("order_id", "amount") else "VARCHAR" for name in lines[0]}
    connection = create(duckdb.connect(), "sales", [line.values() for line in lines], **types)
    options = random_options(random, sorted({line["item"] for line in lines} - {None}))
    result = sqlapriori.mine(connection, **options)

    segments = {"true": lines}
    if "by" in options:
        segments = {
            f"segment = '{store}'" if store else "segment IS NULL": [
                line for line in lines if line["store"] == store
            ]
            for store in ("north", "south", None)
        }
    baskets = sum(len({line["order_id"] for line in each}) for each in segments.values())
    columns = "support_count, antecedent_count, consequent_count"
    columns += ", value, consequent_value" if "value" in options else ""
    assert result.run["baskets"] == baskets
    for condition, own in segments.items():
        itemsets, rules = expected_for(own, options, baskets)
        assert itemsets_of(result.itemsets.filter(condition)) == itemsets, options
        assert rules_of(result.rules.filter(condition), columns) == rules, options
    assert len(result.best_rules()) <= 10
