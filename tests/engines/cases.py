"""The data and options that every engine must get right, and how an answer is checked."""

import math
from fractions import Fraction
from random import Random

import duckdb
import oracle
import pytest
from combinations import expected_for
from helpers import create, random_lines

import sqlapriori

RESULTS = {f"apriori_{name}" for name in ("itemsets", "rules", "findings", "levels", "run")}
SALES = {"table": "sales", "basket": "order_id", "item": "item"}
AWKWARD = [
    *("milk", "Milk", "milk ", "mílk", "MILK"),
    *("it's", 'say "hi"', "a,b", "back\\slash\\", "100%", "$x ${y} {{ z }}", "茶", "🥛", "--", ""),
]
TYPES = {"order_id": int, "store": str, "item": str, "aisle": str, "floor": str, "amount": int}


def on(*names):
    """Runs a test on these engines only."""
    return pytest.mark.parametrize("engine", names, indirect=True)


class Hook(sqlapriori.Progress):
    """Does something as a step begins."""

    def __init__(self, step, action):
        self.wanted, self.action = step, action

    def step(self, description):
        if self.wanted in description:
            self.action()


def shop_lines(seed, baskets=70):
    return random_lines(Random(seed), baskets, 7, other_store="North")


def awkward_baskets():
    """200 baskets with more items than a word has bits, where 7% is 14 and 0.07 * 200 is not."""
    random = Random(4)
    fillers = [f"f{n}" for n in range(70)]
    baskets = [[fillers[(6 * n + k) % 70] for k in range(6)][: 6 - n % 2] for n in range(200)]
    for basket in baskets:
        basket += [*random.choices(AWKWARD[:5], k=2), *random.choices([*AWKWARD, None], k=3)]
    for n, basket in enumerate(baskets[:28]):
        # p -> q has support 7% and confidence 50% exactly; r falls one basket short.
        basket += ["p", *(["q", "s"] if n % 2 else []), *(["r"] if n < 13 else [])]
    return baskets


def load_baskets(engine, baskets, table="sales", columns=("order_id", "item"), kind=str):
    rows = [(n, item) for n, basket in enumerate(baskets) for item in basket or [None]]
    engine.load(table, rows, **dict(zip(columns, (int, kind), strict=True)))


def load_lines(engine, lines):
    engine.load("sales", [tuple(line.values()) for line in lines], **TYPES)


def stored(engine, prefix="apriori"):
    """A function from the name of a result table to its rows."""
    return lambda name: engine.rows(f"{prefix}_{name}")


def returned(result):
    def rows(name):
        if name == "run":
            return [result.run]
        table = getattr(result, name)
        return [dict(zip(table.columns, row, strict=True)) for row in table.fetchall()]

    return rows


def itemsets(rows):
    found = {frozenset(row["items"]): row["support_count"] for row in rows}
    assert len(found) == len(rows)
    assert all(list(row["items"]) == sorted(row["items"]) for row in rows)
    return found


def rules(rows):
    names = ("support_count", "antecedent_count", "consequent_count", "value", "consequent_value")
    found = {
        (frozenset(row["antecedent"]), frozenset(row["consequent"])): tuple(
            row[name] for name in names if name in row
        )
        for row in rows
    }
    assert len(found) == len(rows)
    return found


def assert_mined(answer, baskets, min_count, confidence=Fraction(1, 10), max_length=None):
    expected = oracle.frequent(baskets, min_count, max_length)
    assert itemsets(answer("itemsets")) == expected
    assert rules(answer("rules")) == oracle.rules(expected, confidence)
    [run] = answer("run")
    assert (run["baskets"], run["min_count"]) == (len(baskets), min_count)


def assert_brute_force(answer, lines, options):
    stores = {line["store"] for line in lines} if "by" in options else [None]
    segments = {
        store: [line for line in lines if "by" not in options or line["store"] == store]
        for store in stores
    }
    baskets = sum(len({line["order_id"] for line in own}) for own in segments.values())
    assert answer("run")[0]["baskets"] == baskets
    found = {name: answer(name) for name in ("itemsets", "rules")}
    for store, own in segments.items():
        ours = {
            name: [row for row in rows if row.get("segment") == store]
            for name, rows in found.items()
        }
        expected = expected_for(own, options, baskets)
        assert (itemsets(ours["itemsets"]), rules(ours["rules"])) == expected, options


def assert_as_on_duckdb(answer, tables, options, has_infinity=True):
    """Every column of every table, measures included. Other tests hold DuckDB's to references."""
    connection = duckdb.connect()
    for name, (rows, types) in tables.items():
        names = {column: {int: "BIGINT", str: "VARCHAR"}[kind] for column, kind in types.items()}
        create(connection, name, rows, **names)
    expected = returned(sqlapriori.mine(connection, **options))
    varying = {"seconds", "method", "created_at", "options", "notes"}
    for name in [
        "itemsets",
        "rules",
        "findings",
        "levels",
        "run",
        *(["segments"] if "by" in options else []),
    ]:
        ours, theirs = (sorted(each(name), key=_identity) for each in (answer, expected))
        assert len(ours) == len(theirs), name
        assert ours or name == "findings", name
        for row, wanted in zip(ours, theirs, strict=True):
            assert list(row) == list(wanted)
            for column in row.keys() - varying:
                value = wanted[column]
                if value == math.inf and not has_infinity:
                    value = None
                elif isinstance(value, float):
                    value = pytest.approx(value, rel=1e-7, abs=0 if column == "p_value" else 1e-12)
                assert row[column] == value, (name, column, wanted)


def _identity(row):
    return repr(
        [row.get(name) for name in ("segment", "items", "antecedent", "consequent", "size")]
    )
