"""Results stored by a release keep opening."""

import gzip

import pytest
from helpers import FIXTURES, cli, query, rules_of

import sqlapriori


@pytest.fixture
def stored(tmp_path):
    """The textbook example at count 2 and confidence 60%, plain and with every added column."""
    path = tmp_path / "stored.duckdb"
    path.write_bytes(gzip.decompress((FIXTURES / "format-1.duckdb.gz").read_bytes()))
    return path


def test_format_1_opens_whole(stored):
    result = sqlapriori.load(stored)
    assert (result.run["format_version"], result.run["baskets"]) == (1, 9)
    assert [len(each.fetchall()) for each in (result.itemsets, result.rules, result.levels)] == [
        13,
        10,
        3,
    ]
    assert rules_of(result.rules)[frozenset(["I5"]), frozenset(["I1", "I2"])] == (2, 2, 4)
    assert "Found 13 itemsets and 10 rules" in str(result)


def test_format_1_with_segments_labels_measures_and_value(stored, tmp_path):
    result = sqlapriori.load(stored, prefix="rich")
    assert result.segments.fetchall() == [("north", 9, 2)]
    columns = "antecedent_labels, jaccard, value, consequent_value"
    assert rules_of(result.rules, columns)[frozenset(["I4"]), frozenset(["I2"])] == (
        ["item I4"],
        2 / 7,
        4,
        2,
    )
    for command in (["rules"], ["recommend", "I4"], ["report", "--to", tmp_path / "rules.html"]):
        assert cli(*command, "--db", stored, "--prefix", "rich").returncode == 0


def test_format_1_shows_its_rules_as_not_checked(stored):
    result = sqlapriori.load(stored)
    assert result.findings is None
    assert {(rule.adjusted_lift, rule.could_be_chance) for rule in result.best_rules()} == {
        (None, True)
    }
    assert "not checked for basket size" in result._repr_html_()


def test_a_new_run_stores_the_columns_of_format_1(stored):
    columns = "SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE NOT internal"
    before = set(query(stored, columns))
    for prefix in ("apriori", "rich"):
        sqlapriori.mine(stored, **sqlapriori.load(stored, prefix=prefix).run["options"])
    after = set(query(stored, columns))
    assert before <= after
    assert {(table, name) for table, name, _ in after - before if "_findings" not in table} == {
        ("apriori_run", "has_findings"),
        ("rich_run", "has_findings"),
    }


def test_a_newer_format_is_refused_and_kept(stored):
    query(stored, "UPDATE apriori_run SET format_version = 99")
    for call in (sqlapriori.load, sqlapriori.mine):
        with pytest.raises(sqlapriori.InputError, match=r"format 99.*Upgrade"):
            call(stored)
    assert query(stored, "SELECT format_version FROM apriori_run") == [(99,)]
