"""`--target`: rules about one column of a table of records."""

from random import Random

import duckdb
import oracle
from helpers import create, rules_of

import sqlapriori


def customers(count):
    """Few leave, and most of those pay monthly and have complained."""
    random = Random(1)
    rows = []
    for _ in range(count):
        plan, calls = random.choice(["monthly", "yearly", "family"]), random.choice("000001")
        risk = 0.3 if (plan, calls) == ("monthly", "1") else 0.003
        others = [random.choice("abc") for _ in range(4)]
        rows.append([plan, calls, *others, "left" if random.random() < risk else "stayed"])
    names = ["plan", "calls", "w", "x", "y", "z", "état"]
    connection = create(duckdb.connect(), "people", rows, **dict.fromkeys(names, "VARCHAR"))
    return connection, [{f"{n}={cell}" for n, cell in zip(names, row, strict=True)} for row in rows]


def test_the_rules_equal_a_brute_force_live_and_exported():
    connection, records = customers(300)
    expected = {
        (left, right): counts
        for (left, right), counts in oracle.rules(oracle.frequent(records, 3, 3)).items()
        if right in ({"état=left"}, {"état=stayed"})
    }
    options = {"target": "état", "min_count": 3, "max_length": 3}
    assert rules_of(sqlapriori.mine(connection, **options).rules) == expected
    connection.execute(sqlapriori.export(connection, prefix="script", **options))
    assert rules_of(connection.table("script_rules")) == expected


def test_a_rare_value_gets_its_rules_and_comes_first():
    connection, _ = customers(6000)
    result = sqlapriori.mine(connection, target="état")
    first, *rest = result.best_rules()
    assert (first.antecedent, first.consequent) == (["calls=1", "plan=monthly"], "état=left")
    assert not first.could_be_chance
    assert "état=stayed" in {rule.consequent for rule in rest}
    assert rules_of(sqlapriori.mine(connection, **result.options).rules) == rules_of(result.rules)
