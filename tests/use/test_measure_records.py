"""What follows from the one definition of each measure."""

import pytest
from helpers import ROOT
from uses import COLUMNS, call, full_shop

import sqlapriori
from sqlapriori.measures import DEFAULT_MEASURES, EXTRA_MEASURES, MEASURES


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.duckdb"
    full_shop(3, path)[0].close()
    sqlapriori.mine(path, **COLUMNS, min_count=3, measures="all", value="amount")
    return path


@pytest.mark.parametrize("name", [*DEFAULT_MEASURES, *EXTRA_MEASURES])
def test_a_measure_is_documented_and_sorts_best_first(db, name):
    manual = (ROOT / "docs" / "measures.md").read_text("utf-8").splitlines()
    assert any(row.startswith(f"| `{name}` |") and MEASURES[name].use in row for row in manual)
    rows = sqlapriori.load(db).find_rules(sort=name).select(name).fetchall()
    values = [value for (value,) in rows if value is not None]
    assert values == sorted(values, reverse=name != "p_value") != []


@pytest.mark.parametrize("spelling", ["p-value", "p_value", "P-Value", "pvalue", "p value"])
def test_the_least_p_value_comes_first_in_any_spelling(db, spelling):
    [(least,)] = sqlapriori.load(db).rules.min("p_value").fetchall()
    shown = call("rules", "--db", db, "--sort", spelling, "--limit", 1).stdout
    assert f"{least:.1e}" in shown
