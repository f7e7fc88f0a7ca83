"""Measures against mlxtend and SciPy, and the filters that rest on them."""

import math
from random import Random

import duckdb
import oracle
import pandas
import pytest
from helpers import create, itemsets_of, random_baskets, rules_of, shop
from mlxtend.frequent_patterns import apriori, association_rules
from scipy import stats

import sqlapriori
from sqlapriori.engines.duck import DuckDBRunner
from sqlapriori.render import Sql

BASKETS = [[*basket, "everywhere"] for basket in random_baskets(Random(4), 80, 6)]


@pytest.fixture(scope="module")
def result():
    return sqlapriori.mine(shop(BASKETS), min_count=4, min_confidence=0, measures="all")


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_shared_measures_match_mlxtend(result):
    names = sorted({item for basket in BASKETS for item in basket} - {None})
    onehot = pandas.DataFrame([{name: name in basket for name in names} for basket in BASKETS])
    itemsets = apriori(onehot, min_support=3.5 / len(BASKETS), use_colnames=True)
    theirs = association_rules(itemsets, len(BASKETS), min_threshold=0)
    shared = (
        "support confidence lift leverage conviction zhangs_metric jaccard certainty kulczynski"
    )
    ours = rules_of(result.rules, ", ".join(shared.split()))
    assert len(ours) == len(theirs) > 100
    for _, row in theirs.iterrows():
        expected = pytest.approx(tuple(row[shared.split()]), abs=1e-9)
        assert ours[row["antecedents"], row["consequents"]] == expected


def test_other_measures(result):
    itemsets, n = oracle.frequent(BASKETS, 4), len(BASKETS)
    ours = rules_of(result.rules, "cosine, imbalance, improvement, p_value, odds_ratio, chi_square")
    for (left, right), (ab, a, b) in Random(0).sample(list(oracle.rules(itemsets, 0).items()), 150):
        table = [[ab, a - ab], [b - ab, n - a - b + ab]]
        odds, p_value = stats.fisher_exact(table, alternative="greater")
        varies = a < n and b < n
        assert ours[left, right] == pytest.approx(
            (
                math.sqrt(ab / a * ab / b),
                abs(a - b) / sum(bool(left <= set(x) or right <= set(x)) for x in BASKETS),
                ab / a - max(oracle.rival(itemsets, left, right), b / n),
                p_value,
                odds if varies else None,
                stats.chi2_contingency(table, correction=False).statistic if varies else None,
            )
        )


@pytest.mark.parametrize("n", [10, 1000, 50_000_000])
def test_p_values_at_any_scale(n):
    random = Random(n)
    tables = set()
    for _ in range(60):
        a, b = (round(n ** random.uniform(0.3, 1)) for _ in "ab")
        mean = a * b / n
        ab = round(
            mean + random.uniform(-4, 25) * math.sqrt(mean * (1 - a / n) * (1 - b / n) + 0.1)
        )
        tables.add((min(max(ab, 1, a + b - n), a, b), a, b, n))
    columns = dict.fromkeys(
        ["support_count", "antecedent_count", "consequent_count", "baskets"], "BIGINT"
    )
    runner = DuckDBRunner(create(duckdb.connect(), "counts_given", tables, **columns))
    rows = runner.fetch("rules/p_values", rules=Sql("counts_given"))
    assert len(rows) == len(tables)
    for ab, a, b, _, p_value in rows:
        assert p_value == pytest.approx(stats.hypergeom.sf(ab - 1, n, a, b), rel=1e-6, abs=1e-300)


def test_significance_keeps_a_planted_rule_and_no_chance_ones():
    random = Random(1)
    baskets = [[f"i{n}" for n in range(40) if random.random() < 0.1] for _ in range(2000)]
    options = {"min_count": 5, "measures": "p_value"}
    assert (
        len(sqlapriori.mine(shop(baskets), **options).rules.filter("p_value < 0.05").fetchall())
        > 100
    )
    assert sqlapriori.mine(shop(baskets), max_p_value=0.05, **options).rules.fetchall() == []
    for basket in baskets[:30]:
        basket += ["gin", "tonic"]
    kept = rules_of(sqlapriori.mine(shop(baskets), max_p_value=0.05, **options).rules)
    assert (frozenset(["gin"]), frozenset(["tonic"])) in kept


def test_categories_stay_apart_from_namesakes():
    products = [
        ("sausage", "sausage", "meat"),
        ("tofu", "other", "vegan"),
        ("ham", "other", "meat"),
    ]
    rows = [(n, *product) for n in range(2) for product in products[: n + 2]]
    columns = dict.fromkeys(["order_id", "item", "aisle", "floor"], "VARCHAR")
    connection = create(duckdb.connect(), "sales", rows, **columns)
    result = sqlapriori.mine(connection, category=["aisle", "floor"], min_count=1, max_length=1)
    assert {min(items): count for items, count in itemsets_of(result.itemsets).items()} == {
        **{
            "sausage": 2,
            "tofu": 2,
            "ham": 1,
            "aisle=sausage": 2,
            "floor=meat": 2,
            "floor=vegan": 2,
        },
        **{"aisle=other (floor=vegan)": 2, "aisle=other (floor=meat)": 1},
    }
