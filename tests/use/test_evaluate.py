"""evaluate, against a brute force that draws the lots as the manual says."""

import json
import math
from collections import Counter
from fractions import Fraction
from hashlib import md5

import duckdb
import lists
import oracle
import pytest
from helpers import create, query, shop, shop_file
from shops import planted, unrelated, with_columns
from uses import COLUMNS, aisle, call, full_shop, mined, segmented, suggest, with_aisles

import sqlapriori
from sqlapriori import InputError

CONFIDENCE = Fraction(3, 10)


def lot(*values):
    return md5("|".join(map(str, values)).encode()).hexdigest()


def brute_force(baskets, seed, k, time=None, by=None, category=None, exclude=None, **_):
    place = {n: n // 7 if time else lot(seed, n) for _, n in baskets}
    cutoff = sorted(place.values())[-math.ceil(len(place) * Fraction(3, 10))]
    baskets = {key: items - {exclude} for key, items in baskets.items()}
    figures, outcomes, catalogue = Counter(), [], set()
    for own in segmented(baskets, by).values():
        training = [items for n, items in own.items() if place[n] < cutoff]
        unseen = {n: items for n, items in own.items() if place[n] >= cutoff}
        figures.update(training_baskets=len(training), held_out_baskets=len(unseen))
        grown = with_aisles if category else set
        rules = mined(list(map(grown, training)), 2, CONFIDENCE)
        uses = Counter(item for items in training for item in items)
        catalogue |= uses.keys()
        days = [n // 7 for n in own if place[n] < cutoff] if time else None
        aisles = {item: aisle(item) for item in uses} if category else {}
        related = lists.related(training, times=days, categories=aisles)
        for n, items in unseen.items():
            if len(items) > 1:
                hidden = min(items, key=lambda item: lot(seed, n, item))
                cart = items - {hidden}
                popular = sorted(uses.keys() - cart, key=lambda item: (-uses[item], item))
                by_rules = [item for item, _ in suggest(rules, cart)]
                both = list(dict.fromkeys(by_rules + popular))
                linked = [item for item, *_ in lists.suggest(related, cart)]
                outcomes.append((hidden, [each[:k] for each in (by_rules, popular, both, linked)]))
        for (left, right), measures in rules.items():
            if measures["lift"] > 1:
                ab, a, b = (
                    sum(side <= grown(items) for items in unseen.values())
                    for side in (left | right, left, right)
                )
                held = ab * len(unseen) > a * b and ab >= CONFIDENCE * a
                figures.update(rules=1, rules_tried=a > 0, rules_held_up=held)
    expected = {}
    for n, method in enumerate(["rules", "popular", "rules, then popular", "related"]):
        hits = sum(hidden in guesses[n] for hidden, guesses in outcomes)
        offered = {item for _, guesses in outcomes for item in guesses[n]}
        expected[method] = dict(figures) | {
            "method": method,
            "k": k,
            "trials": len(outcomes),
            "hits": hits,
            "hit_rate": hits / len(outcomes),
            "coverage": sum(bool(guesses[n]) for _, guesses in outcomes) / len(outcomes),
            "item_coverage": len(offered) / len(catalogue),
        }
    return expected


@pytest.mark.parametrize(
    ("seed", "options"),
    [
        (0, {}),
        (1, {"time": "day", "label": "title", "value": "amount", "measures": "all"}),
        (2, {"by": "store", "exclude": "i1"}),
        (3, {"by": "store", "category": "aisle", "time": "day"}),
        (4, {"where": "random() < 2"}),
    ],
)
def test_the_evaluation_equals_a_brute_force(seed, options):
    connection, baskets = full_shop(seed, size=120)
    fixed = {"min_count": 2, "min_confidence": CONFIDENCE, "holdout": "30%", "limit": 2}
    found = sqlapriori.evaluate(connection, **COLUMNS, **fixed, seed=seed, **options)
    expected = brute_force(baskets, seed, 2, **options)
    assert list(found.figures) == list(expected)
    for method, figures in expected.items():
        assert {name: found.figures[method][name] for name in figures} == figures
    assert 0 < found.figures["rules"]["rules_held_up"] < found.figures["rules"]["rules"]
    assert connection.sql("SHOW TABLES").fetchall() == [("sales",)]


def test_nothing_leaks_from_the_held_out_baskets():
    connection = shop([["a", "b"], ["c"]] * 10 + [["x", "y"]] * 20)
    source = "SELECT *, order_id AS day FROM sales"
    found = sqlapriori.evaluate(connection, query=source, time="day", holdout=0.5)
    assert [each["hits"] for each in found.figures.values()] == [0, 0, 0, 0]
    assert (found.figures["rules"]["rules"], found.figures["rules"]["rules_tried"]) == (2, 0)


def test_no_customers_past_leaks_from_the_held_out_baskets():
    late = [{f"own{n % 10}", "x"} for n in range(50)]
    early = [{"a", "b"}] * 40 + [{f"own{n}"} for n in range(10)]
    connection = with_columns(early + late, customer=lambda n: n % 10 if n >= 50 else 99)
    found = sqlapriori.evaluate(connection, **COLUMNS, time="order_id", holdout=0.5, limit=2)
    assert {each["hits"] for each in found.figures.values()} == {0}
    assert found.figures["past alone"]["new_trials"] == 50


def test_the_customers_past_is_scored_and_advised():
    baskets = [basket | {f"own{n % 30}"} for n, basket in enumerate(unrelated(1, 600, 20))]
    customers = [n % 30 for n in range(600)]
    connection = with_columns(baskets, customer=customers.__getitem__)
    found = sqlapriori.evaluate(connection, **COLUMNS, time="order_id", limit=3)
    related = lists.related(baskets[:480], times=range(480))
    shares = lists.purchases(baskets[:480], customers, range(480))
    hits = Counter()
    for n in range(480, 600):
        hidden, past = min(baskets[n], key=lambda item: lot(1, n, item)), shares[customers[n]]
        hit = hidden in [
            each[0] for each in lists.suggest(related, baskets[n] - {hidden}, past)[:3]
        ]
        hits.update(hits=hit, new_hits=hit and hidden not in past, new_trials=hidden not in past)
    assert {name: found.figures["related with past"][name] for name in hits} == hits
    assert found.best in ("related with past", "past alone")
    assert repr(found).splitlines()[-1] == found.verdict()


def test_the_interval_is_wilsons():
    """Newcombe (1998), table 1: 0 of 20 gives 0 to 0.1611."""
    connection = shop([["a", "b"]] * 20 + [["x", "y"]] * 20)
    row = sqlapriori.evaluate(connection, **COLUMNS, time="order_id", holdout=0.5).figures["rules"]
    assert (row["hit_rate_low"], row["hit_rate_high"]) == pytest.approx((0, 0.1611), abs=1e-4)


def test_best_sellers_are_advised_where_nothing_goes_together():
    found = sqlapriori.evaluate(unrelated(0, 800, 20))
    assert found.best == "popular"
    assert found.verdict().startswith("Use the best sellers")


def test_findings_are_tried_against_the_held_out_baskets_sizes():
    early = planted(planted(unrelated(2, 900, 25), "pq", 90, 1), "rs", 90, 2)
    late = planted(planted(planted(unrelated(3, 900, 25), "pq", 90, 1), "r", 20, 2), "s", 20, 3)
    late = [basket - {"s"} if "r" in basket else basket for basket in late]
    options = COLUMNS | {"min_count": 20}
    found = sqlapriori.evaluate(with_columns(early + late), **options, time="order_id", holdout=0.5)
    real = sqlapriori.mine(with_columns(early), **options).findings.filter("NOT could_be_chance")
    kept = [
        sum({*left, *right} <= basket for basket in late) > oracle.expected_count(late, left, right)
        for left, right in real.select("antecedent, consequent").fetchall()
    ]
    row = found.figures["rules"]
    assert (row["findings_tried"], row["findings_held_up"]) == (len(kept), sum(kept)) == (4, 2)
    assert (row["best_rules_tried"], row["best_rules_held_up"]) == (2, 1)


def test_an_excluded_item_may_be_in_held_out_baskets_only():
    connection = shop([["a", "b"], ["c"]] * 4 + [["a", "b", "new"]] * 2)
    found = sqlapriori.evaluate(connection, **COLUMNS, time="order_id", exclude="new")
    assert found.figures["rules"]["hits"] == 2


def test_a_basket_may_have_several_id_columns():
    source = (
        "SELECT order_id // 2 AS member, order_id % 2 AS visit, order_id AS day, item FROM sales"
    )
    columns = {"query": source, "basket": ["member", "visit"], "item": "item", "time": "day"}
    found = sqlapriori.evaluate(shop([["a", "b"], ["c"]] * 5), **columns, holdout=0.3).figures
    assert (found["rules"]["training_baskets"], found["rules"]["hits"]) == (7, 1)


def test_a_list_of_baskets_and_no_rules():
    baskets = [["a", "b"], ["c", "d"]] * 20
    assert sqlapriori.evaluate(baskets, limit=1).figures["rules"]["hit_rate"] == 1
    assert sqlapriori.evaluate(baskets, min_count=99).figures["rules"]["coverage"] == 0


def test_dates_in_text_are_ordered_as_dates(tmp_path):
    file = tmp_path / "sales.csv"
    rows = [f"{n},{item},2026-1-{n}" for n in range(1, 11) for item in ("ab" if n < 10 else "xy")]
    file.write_text("\n".join(["order_id,item,day", *rows]))
    found = sqlapriori.evaluate(input=file, time="day", holdout=0.1)
    assert found.figures["popular"]["hits"] == 0
    file.write_text(file.read_text().replace("2026-1-3", "Monday"))
    with pytest.raises(InputError, match="'Monday', which is not a date"):
        sqlapriori.evaluate(input=file, time="day")


@pytest.mark.parametrize(
    ("baskets", "options", "message"),
    [
        ([["a", "b"]] * 9, {"holdout": 1}, "between 0 and 1"),
        ([["a", "b"]] * 9, {"time": "when"}, "no column 'when'"),
        ([["a", "b"]] * 9, {"rank_by": "cosine"}, "--measures cosine"),
        ([["a", "b"]], {}, "No basket is left"),
        ([["a"]] * 9, {}, "No held-out basket has two items"),
    ],
)
def test_what_cannot_be_evaluated_is_explained(baskets, options, message):
    with pytest.raises(InputError, match=message):
        sqlapriori.evaluate(shop(baskets), **COLUMNS, **options)


def test_the_command_stores_nothing(tmp_path):
    db = shop_file(tmp_path, [["a", "b"], ["c", "d"]] * 20)
    assert "the rules found it in 100%" in call("evaluate", "--db", db, "-k", 1).stdout
    done = call("evaluate", "--db", db, "--format", "json")
    assert json.loads(done.stdout)[0]["held_out_baskets"] == 8
    assert "held out 8" in done.stderr
    assert query(db, "SHOW TABLES") == [("sales",)]


def test_a_target_is_hidden_and_guessed_once():
    plans = ["basic" if n % 4 else "trial" for n in range(100)]
    left = ["yes" if (plan == "trial") != (n % 10 == 1) else "no" for n, plan in enumerate(plans)]
    records = create(
        duckdb.connect(),
        "people",
        [(n, plans[n], "ab"[n % 3 == 0], left[n]) for n in range(100)],
        id="INTEGER",
        **dict.fromkeys(["plan", "region", "gone"], "VARCHAR"),
    )
    found = sqlapriori.evaluate(records, basket="id", target="gone", time="id", holdout=0.4)
    right = sum((plans[n] == "trial") == (left[n] == "yes") for n in range(60, 100))
    assert {
        name: (row["k"], row["trials"], row["hits"]) for name, row in found.figures.items()
    } == {
        "rules": (1, 40, right),
        "popular": (1, 40, left[60:].count("no")),
        "rules, then popular": (1, 40, right),
    }
    assert found.verdict().startswith("Use the rules")
