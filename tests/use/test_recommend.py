"""Suggestions for a cart and for a table of baskets."""

import csv
import datetime
import decimal
import io
import uuid

import duckdb
import pytest
from helpers import query, shop, shop_file
from uses import COLUMNS, call, full_shop, mined, segmented, suggest, with_aisles

import sqlapriori
from sqlapriori import InputError
from sqlapriori.engines.duck import DuckDBRunner
from sqlapriori.use import matching

RUNS = [
    {},
    {"label": "title", "value": "amount", "measures": "jaccard"},
    {"by": "store"},
    {"by": "store", "category": "aisle", "label": "title"},
    {"itemsets": "maximal"},
]
TWO_WAYS = [["p", "r"], ["q", "r"]] * 2 + [["s"]]


@pytest.mark.parametrize(("seed", "options"), list(enumerate(RUNS)))
def test_suggestions_equal_a_brute_force(seed, options, monkeypatch):
    monkeypatch.setattr(matching, "STEPS_PER_BATCH", 600)
    connection, baskets = full_shop(seed)
    result = sqlapriori.mine(connection, **COLUMNS, min_count=2, **options)
    rank_by = ["confidence", "jaccard", "lift", "confidence", "leverage"][seed]
    expected = []
    for segment, own in segmented(baskets, options.get("by")).items():
        rules = mined([with_aisles(b) if "category" in options else b for b in own.values()], 2)
        named = (segment or "NULL") if "by" in options else None
        for place, (n, cart) in enumerate(own.items()):
            best = suggest(rules, cart, rank_by)
            expected += [(n, rank, *each) for rank, each in enumerate(best[:3], 1)]
            if place < 6:
                found = result.recommend(cart, rank_by=rank_by, segment=named)
                assert found.select("item, antecedent").fetchall() == best
    assert len(expected) > 100
    scores = result.score(connection, table="sales", limit=3, rank_by=rank_by)
    for rows in (scores, connection.table("apriori_recommendations")):
        assert sorted(rows.select("order_id, rank, item, antecedent").fetchall()) == sorted(
            expected
        )
    assert connection.sql("SHOW TABLES").filter("name LIKE 'sqlapriori%'").fetchall() == []


def test_two_rules_give_one_suggestion():
    found = sqlapriori.mine(shop(TWO_WAYS), min_count=2).recommend(["p", "q"])
    assert found.select("item, confidence, lift, antecedent").fetchall() == [("r", 1, 1.25, ["p"])]


def test_each_segment_has_its_own_limit():
    connection, _ = full_shop(1)
    found = sqlapriori.mine(connection, **COLUMNS, min_count=2, by="store").recommend("i0", 1)
    assert found.select("segment").fetchall() == [("north",), ("south",), (None,)]


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("INTEGER", [10, 9, 7]),
        ("DOUBLE", [1.5, 2.0, 3.0]),
        ("DECIMAL(4, 2)", [decimal.Decimal(text) for text in ("1.50", "2.00", "3.00")]),
        ("DATE", [datetime.date(2026, 1, day) for day in (1, 2, 3)]),
        ("UUID", [uuid.UUID(int=n) for n in (1, 2, 3)]),
        ("VARCHAR", ["a,b", 'it\'s "x"', "茶"]),
    ],
)
@pytest.mark.slow
def test_items_of_any_type(kind, values):
    a, b, c = values
    connection = shop([[a, b], [a, b], [a], [c]], item_type=kind)
    result = sqlapriori.mine(connection, **COLUMNS, min_count=2)
    assert result.recommend([a]).select("item").fetchall() == [(b,)]
    assert result.score(connection).select("order_id, item").fetchall() == [(2, b)]
    assert result.baskets(connection, antecedent=a).select("order_id").fetchall() == [(0,), (1,)]
    assert len(result.best_rules()) == 1


def test_an_empty_result_suggests_nothing():
    connection = shop([["p"], ["q"]])
    result = sqlapriori.mine(connection, **COLUMNS, min_count=2)
    assert result.recommend("p").fetchall() == result.recommend([]).fetchall() == []
    assert result.score(connection).fetchall() == result.baskets(connection).fetchall() == []


def test_carts_may_come_in_another_form(tmp_path):
    mined_file, carts = tmp_path / "sales.csv", tmp_path / "carts.csv"
    mined_file.write_text("order_id,product\n1,Tea\n1,Milk\n2,Tea\n2,Milk\n3,Jam\n")
    carts.write_text("cart_id,sku\nx,TEA \nx,Jam\ny,Jam\ny,Figs\n")
    result = sqlapriori.mine(input=mined_file, min_count=2)
    assert result.score(input=carts).select("cart_id, item").fetchall() == [("x", "Milk")]
    assert result.score([["Jam"], ["milk"]]).select("item").fetchall() == [("Tea",)]
    assert len(result.baskets().fetchall()) == 4
    mined_file.write_text("Tea,Milk\nTea,Milk\nJam\n")
    result = sqlapriori.mine(input=mined_file, layout="lines", min_count=2)
    assert result.score(input=carts).select("cart_id, item").fetchall() == [("x", "Milk")]


def test_scores_replace_only_their_own_table(tmp_path):
    db = shop_file(tmp_path)
    result = sqlapriori.mine(db, min_count=2)
    for limit in (2, 1):
        result.score(db, table="sales", limit=limit)
        assert query(db, "SELECT max(rank) FROM apriori_recommendations") == [(limit,)]
    for kind in ("TABLE", "VIEW"):
        query(db, "DROP TABLE apriori_recommendations")
        query(db, f"CREATE {kind} Apriori_Recommendations AS SELECT 1 AS rank, 'mine' AS item")
        with pytest.raises(InputError, match="did not make it"):
            result.score(db, table="sales")
        assert query(db, "FROM apriori_recommendations") == [(1, "mine")]


def test_an_interrupted_scoring_leaves_the_old_table(tmp_path, monkeypatch):
    db = shop_file(tmp_path)
    result = sqlapriori.mine(db, min_count=2)
    result.score(db, table="sales", limit=1)
    execute = DuckDBRunner.execute

    def interrupted(runner, statement):
        rows = execute(runner, statement)
        if statement.text.startswith("CREATE TABLE") and "_recommendations" in statement.text:
            raise KeyboardInterrupt
        return rows

    monkeypatch.setattr(DuckDBRunner, "execute", interrupted)
    with pytest.raises(KeyboardInterrupt):
        result.score(db, table="sales", limit=2)
    assert query(db, "SELECT max(rank) FROM apriori_recommendations") == [(1,)]


def test_scores_are_stored_beside_a_result_in_a_schema(tmp_path):
    db = shop_file(tmp_path, [*TWO_WAYS, ["p"], ["s"]])
    sqlapriori.mine(db, min_count=2, min_confidence=0.6, prefix="mart.x")
    done = call("recommend", "--db", db, "--prefix", "mart.x", "--table", "sales")
    assert "Stored 1 suggestion for 1 basket as mart.x_recommendations" in done.stdout
    assert query(db, "SELECT order_id, item FROM mart.x_recommendations") == [(5, "r")]


def test_a_read_only_database_can_be_scored_into_another(tmp_path):
    db, output = shop_file(tmp_path, [*TWO_WAYS, ["p"], ["s"]]), tmp_path / "result.duckdb"
    sqlapriori.mine(db, min_count=2, min_confidence=0.6, output=output)
    with duckdb.connect(db, read_only=True):
        assert call("recommend", "--db", output, "--source", db, "--table", "sales").exit_code == 0
    third = tmp_path / "third.duckdb"
    call("recommend", "--db", output, "--source", db, "--table", "sales", "--output", third)
    for file in (output, third):
        assert query(file, "SELECT order_id, item FROM apriori_recommendations") == [(5, "r")]


def test_the_command(tmp_path):
    db = shop_file(tmp_path, [["milk", "=cmd()"]] * 2 + [["tea"]])
    sqlapriori.mine(db, min_count=2)
    done = call("recommend", "--db", db, "milk", "mlik", "--format", "csv")
    assert [row["item"] for row in csv.DictReader(io.StringIO(done.stdout))] == ["'=cmd()"]
    assert (done.exit_code, done.stderr) == (
        0,
        "There is no frequent item 'mlik'. Did you mean 'milk'?\n",
    )
    for wrong in ([], ["milk", "--table", "sales"], ["milk", "--basket", "order_id"]):
        assert call("recommend", "--db", db, *wrong).exit_code == 2


def test_stored_suggestions_are_not_taken_for_baskets(tmp_path):
    path = shop_file(tmp_path)
    sqlapriori.mine(path).score(path, table="sales")
    assert sqlapriori.mine(path).options.table == "sales"


def test_a_records_number_is_placed_in_its_range(tmp_path):
    file, db, new = tmp_path / "people.csv", tmp_path / "r.duckdb", tmp_path / "new.csv"
    rows = [f"{age},{'ab'[age % 2]},{'yes' if age < 35 else 'no'}" for age in range(20, 60)]
    file.write_text("\n".join(["age,plan,left", *rows]))
    result = sqlapriori.mine(input=file, target="left", bin="age=18,35", output=db)
    for found in (result.recommend(["age=27"]), sqlapriori.recommend(db, "age=27")):
        assert found.select("item, antecedent").fetchall() == [("left=yes", ["age=18..35"])]
    assert result.unknown("age=27") == []
    new.write_text("age,plan\n27,a\n71,b\n")
    assert result.score(input=new).select("item").fetchall() == [("left=yes",), ("left=no",)]
