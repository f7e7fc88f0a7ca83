"""What every analysis shares: its source, its table, its output and its export."""

import json

import duckdb
import pytest
from helpers import query
from shops import kept_apart, planted, unrelated, with_columns
from uses import call

import sqlapriori

BASKETS = kept_apart(planted(unrelated(1), ["gin", "tonic"], 100), "i1", "i3")
each_analysis = pytest.mark.parametrize("name", ["substitutes", "bundles"])


@pytest.fixture
def db(tmp_path):
    with_columns(BASKETS, tmp_path / "shop.duckdb").close()
    return tmp_path / "shop.duckdb"


@each_analysis
@pytest.mark.slow
def test_it_needs_no_run_and_prints_as_the_command_does(db, name):
    screen = call(name, "--db", db).stdout
    answer = getattr(sqlapriori, name)(db)
    assert screen == f"{answer}\n"
    assert query(db, f"FROM apriori_{name}") == answer.rows.fetchall() != []
    assert query(db, "SHOW TABLES") == [(f"apriori_{name}",), ("sales",)]
    [row] = json.loads(call(name, "--db", db, "--format", "json").stdout)
    assert list(row) == answer.rows.columns
    for _ in range(2):
        assert call(name, "--db", db, "--to", db.with_name("out.csv")).exit_code == 0


@each_analysis
def test_it_reads_the_source_as_the_stored_run_did(db, name):
    query(db, "CREATE TABLE other AS FROM sales")
    sqlapriori.mine(db, table="other", where="order_id < 2000", min_count=500)
    assert "2,000 baskets from other" in call(name, "--db", db).stdout
    assert "100 baskets from other" in call(name, "--db", db, "--where", "order_id < 100").stdout
    assert "2,500 baskets from sales" in call(name, "--db", db, "--table", "sales").stdout
    assert sqlapriori.load(db).run["baskets"] == 2000


def test_the_stored_runs_notices_are_not_repeated(tmp_path):
    path = tmp_path / "lines.csv"
    path.write_text("order_id,item,quantity\n1,tea,1\n1,Tea,1\n2,tea,1\n2,jam,-1\n3,jam,1\n")
    db = tmp_path / "shop.duckdb"
    notices = sqlapriori.mine(db, input=path).run["notes"]
    repeated = sqlapriori.bundles(db, input=path).notes
    assert len(repeated) == 2
    assert set(repeated) <= set(notices)
    assert sqlapriori.bundles(db).notes == ["The stored run's 2 notices on this source still hold."]
    path.write_text(path.read_text() + "4,jam,-1\n")
    assert "Left out 2 lines" in str(sqlapriori.bundles(db))


@each_analysis
def test_nothing_is_lost(db, name):
    analysis = getattr(sqlapriori, name)
    before = analysis(db).rows.fetchall()
    with pytest.raises(sqlapriori.InputError, match="no baskets"):
        analysis(db, where="order_id < 0")
    assert query(db, f"FROM apriori_{name}") == before
    query(db, f"CREATE TABLE own_{name} AS SELECT 1 AS mine")
    with pytest.raises(sqlapriori.InputError, match="did not make it"):
        analysis(db, prefix="own")
    with pytest.raises(sqlapriori.InputError, match="does not take --min-lift"):
        analysis(db, min_lift=2)


@each_analysis
def test_its_export_stores_the_same_rows(db, name):
    live = getattr(sqlapriori, name)(db).rows.fetchall()
    script = call("export", "--job", name, "--db", db, "--prefix", "nightly").stdout
    with duckdb.connect(db) as connection:
        [row] = connection.execute(script).table(f"nightly_{name}").fetchall()
    assert (row[:-2], row[-2:]) == (live[0][:-2], pytest.approx(live[0][-2:]))


def test_baskets_in_python_store_nothing():
    assert "Stored" not in str(sqlapriori.bundles(BASKETS))
