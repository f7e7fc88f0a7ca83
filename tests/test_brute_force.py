"""Seeded random data and options, against the brute force."""

import math
from fractions import Fraction
from random import Random

import duckdb
import oracle
import pytest
from helpers import create, itemsets_of, random_baskets, random_lines, rules_of, shop

import sqlapriori
from sqlapriori.engines import duck
from sqlapriori.mining import counting, top

PLANS = ["sparse", "dense"]


def check(baskets, min_count, **options):
    result = sqlapriori.mine(shop(baskets), min_count=min_count, **options)
    expected = oracle.frequent(baskets, min_count)
    assert itemsets_of(result.itemsets) == expected
    assert rules_of(result.rules) == oracle.rules(expected)
    assert result.run["baskets"] == len(baskets)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("seed", range(6))
def test_few_items(seed, plan):
    random = Random(seed)
    check(random_baskets(random), random.randint(1, 6), plan=plan)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("seed", range(3))
def test_more_items_than_signature_bits_and_sieve_cells(seed, plan, monkeypatch):
    monkeypatch.setattr(counting, "SIEVE_CELLS", 1)
    random = Random(seed)
    check(random_baskets(random, 900, 300, 6), random.randint(1, 3), plan=plan)


@pytest.mark.parametrize("plan", PLANS)
@pytest.mark.parametrize("words", [1, 4, 16])
def test_bitmaps_of_many_blocks(words, plan, monkeypatch):
    monkeypatch.setattr(counting, "words_per_block", lambda _: words)
    check(random_baskets(Random(words), 2500, 16, 8), 25, plan=plan)


def test_dense_plan_turns_to_anchor_bitmaps(monkeypatch):
    monkeypatch.setattr(counting, "FEW_PAIRS", 0)
    random = Random(5)
    baskets = [random.sample(range(60), 8) for _ in range(1500)]
    result = sqlapriori.mine(shop(baskets, item_type="INTEGER"), min_count=4)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, 4)
    methods = result.levels.select("method").fetchall()
    assert methods[1:3] == [("bitmaps",), ("anchor bitmaps",)]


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
def test_sieve_in_batches_of_anchors(by, monkeypatch):
    monkeypatch.setattr(counting, "SIEVE_CELLS", 1)
    monkeypatch.setattr(counting, "LARGEST_ARRAY", 9000)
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
    monkeypatch.setattr(counting, "SIEVE_CELLS", 1)
    random = Random(seed)
    baskets = [[f"i{random.randrange(300)}" for _ in range(6)] for _ in range(900)]
    result = sqlapriori.mine(shop(baskets), top=40, min_count=1)
    threshold = oracle.top_count(oracle.counts(baskets), 40, 1)
    assert itemsets_of(result.itemsets) == oracle.frequent(baskets, threshold)


def random_options(random, items):
    choices = {
        "min_confidence": [0, Fraction(1, 3), Fraction(1, 2), 1],
        "min_lift": [1, Fraction(3, 2)],
        "max_length": [1, 2, 3, 4],
        "max_antecedent": [1, 2, 3],
        "max_consequent": [1, 2],
        "itemsets": ["closed", "maximal"],
        "drop_redundant": [True],
        "plan": PLANS,
        "by": ["store"],
        "value": ["amount"],
        "category": [["aisle"], ["aisle", "floor"], ["floor", "aisle"]],
        "exclude": [items[-1:]],
        **{
            name: [random.sample(items[:-1], random.randint(1, 2))]
            for name in ("containing", "antecedent", "consequent")
        },
    }
    options = {
        name: random.choice(each) for name, each in choices.items() if random.random() < 0.28
    }
    thresholds = [{"min_count": 3}, {"min_support": Fraction(7, 100)}, {"top": 9}]
    return options | random.choice([*thresholds, {"top": 30, "min_count": 1}])


def expected_for(lines, options, all_baskets):
    """The itemsets and rules of one segment's lines."""
    baskets, kin = {}, []
    for line in lines:
        spent = baskets.setdefault(line["order_id"], {})
        if line["item"]:
            names = [line["item"], *(f"{c}={line[c]}" for c in options.get("category", []))]
            kin += [{a, b} for a in names for b in names if a != b]
            for name in set(names) - set(options.get("exclude", [])):
                spent[name] = spent.get(name, 0) + line["amount"]
    kin = set(map(frozenset, kin))
    counts = oracle.counts(baskets.values(), options.get("max_length"))
    counts = {items: n for items, n in counts.items() if not any(pair <= items for pair in kin)}

    def meets(name, items):
        return name not in options or bool(items & set(options[name]))

    def wanted(items):
        return all(meets(name, items) for name in ("containing", "antecedent", "consequent"))

    floor = options.get("min_count", min(max(math.ceil(all_baskets / 100), 2), 10))
    if "top" in options:
        floor = oracle.top_count(
            {a: n for a, n in counts.items() if wanted(a)}, options["top"], floor
        )
    if "min_support" in options:
        floor = math.ceil(options["min_support"] * len(baskets))
    frequent = {items: n for items, n in counts.items() if n >= floor}

    rules = {}
    confidence = options.get("min_confidence", Fraction(1, 10))
    for (left, right), (ab, a, b) in oracle.rules(frequent, confidence).items():
        if (
            wanted(left | right)
            and meets("antecedent", left)
            and meets("consequent", right)
            and len(left) <= options.get("max_antecedent", 99)
            and len(right) <= options.get("max_consequent", 99)
            and Fraction(ab * len(baskets), a * b) >= options.get("min_lift", 0)
            and not (
                "drop_redundant" in options
                and oracle.rival(frequent, left, right) >= Fraction(ab, a)
            )
        ):
            rules[left, right] = (ab, a, b)
            if "value" in options:
                holders = [spent for spent in baskets.values() if left | right <= spent.keys()]
                for items in (left | right, right):
                    rules[left, right] += (sum(spent[item] for spent in holders for item in items),)
    condense = {"closed": oracle.closed, "maximal": oracle.maximal}.get(
        options.get("itemsets"), dict
    )
    return {items: n for items, n in condense(frequent).items() if wanted(items)}, rules


@pytest.mark.parametrize("seed", range(60))
def test_combinations_of_options(seed):
    check_combination(Random(seed), baskets=70, items=7)


@pytest.mark.parametrize("seed", range(8))
def test_combinations_on_many_items_from_a_sample(seed, monkeypatch):
    monkeypatch.setattr(counting, "SIEVE_CELLS", 1)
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
