"""Results stored by a release keep opening."""

import gzip

import pytest
from helpers import FIXTURES, query, rules_of
from uses import call

import sqlapriori

COLUMNS = "SELECT table_name, column_name, data_type FROM duckdb_columns() WHERE NOT internal"


def unpacked(folder, version):
    path = folder / f"format-{version}.duckdb"
    path.write_bytes(gzip.decompress((FIXTURES / f"{path.name}.gz").read_bytes()))
    return path


@pytest.fixture
def stored(tmp_path):
    """The textbook example at count 2 and confidence 60%, plain and with every added column."""
    return unpacked(tmp_path, 1)


@pytest.fixture
def format_2(tmp_path):
    """The lines of test_findings.py at count 5, likewise, with their substitutes and bundles."""
    return unpacked(tmp_path, 2)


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
        assert call(*command, "--db", stored, "--prefix", "rich").exit_code == 0


def test_format_1_shows_its_rules_as_not_checked(stored):
    result = sqlapriori.load(stored)
    assert result.findings is None
    assert {(rule.adjusted_lift, rule.could_be_chance) for rule in result.best_rules()} == {
        (None, True)
    }
    assert "not checked for basket size" in result._repr_html_()


def test_a_new_run_stores_the_columns_of_format_1(stored):
    before = set(query(stored, COLUMNS))
    for prefix in ("apriori", "rich"):
        sqlapriori.mine(stored, **sqlapriori.load(stored, prefix=prefix).run["options"])
    after = set(query(stored, COLUMNS))
    assert before <= after
    assert {(table, name) for table, name, _ in after - before if "_findings" not in table} == {
        ("apriori_run", "has_findings"),
        ("rich_run", "has_findings"),
    }


@pytest.mark.parametrize("prefix", ["apriori", "rich"])
def test_format_2_opens_whole(format_2, prefix, tmp_path):
    result = sqlapriori.load(format_2, prefix=prefix)
    assert (result.run["format_version"], result.run["baskets"]) == (2, 200)
    assert len(result.itemsets) == 13  # the subsets of apq and of ars
    findings = rules_of(result.findings, "support_count, customers, could_be_chance")
    assert findings[frozenset("p"), frozenset("q")] == (97, 85, False)
    assert findings[frozenset("a"), frozenset("r")] == (47, 43, True)
    best = result.best_rules()[0]
    assert (best.could_be_chance, best.customers) in {(False, 85), (False, 90)}
    for command in (["rules"], ["recommend", "p"], ["report", "--to", tmp_path / "rules.html"]):
        assert call(*command, "--db", format_2, "--prefix", prefix).exit_code == 0


@pytest.mark.slow
def test_the_tables_of_format_2_are_replaced_and_keep_their_columns(format_2):
    before = set(query(format_2, COLUMNS))
    for prefix in ("apriori", "rich"):
        options = sqlapriori.load(format_2, prefix=prefix).options
        sqlapriori.mine(format_2, **options)
        sqlapriori.substitutes(format_2, prefix=prefix, by=options.by)
        sqlapriori.bundles(format_2, prefix=prefix, by=options.by, value=options.value)
    assert before <= set(query(format_2, COLUMNS))


def test_a_newer_format_is_refused_and_kept(stored):
    query(stored, "UPDATE apriori_run SET format_version = 99")
    for function in (sqlapriori.load, sqlapriori.mine):
        with pytest.raises(sqlapriori.InputError, match=r"format 99.*Upgrade"):
            function(stored)
    assert query(stored, "SELECT format_version FROM apriori_run") == [(99,)]
