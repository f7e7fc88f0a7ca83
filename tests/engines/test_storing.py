"""Any family of tables can be stored, and nothing of the user's is replaced by it."""

from contextlib import contextmanager

import pytest
from helpers import TEXTBOOK

import sqlapriori
from sqlapriori.engines import connect, stored
from sqlapriori.engines.script import Script
from sqlapriori.options import Options
from sqlapriori.render import Sql, get_dialect

from .cases import RESULTS, SALES, load_baskets, on

PAIR = {"item": int, "rank": int, "other": int, "score": int, "basis": str}
FAMILY = {"related": "pairs", "purchases": "bought"}
# Where the tests' tables are, in full.
HOMES = {
    "duckdb": "shop.main",
    "sqlite": "main",
    "postgres": "postgres.public",
    "mysql": "shop",
    "clickhouse": "shop",
    "trino": "files.shop",
    "bigquery": "project.shop",
    "snowflake": "db.shop",
    "spark": "spark_catalog.default",
}


@contextmanager
def opened(engine):
    how = engine.live()
    with connect(how["db"], Options(dialect=how["dialect"]), sqlapriori.Progress()) as session:
        yield session


def store(runner, prefix, **sources):
    runner.check_destination(prefix, list(sources))
    tables = {
        name: runner.make(name, "union", tables=[runner.dialect.identifier(source)])
        for name, source in sources.items()
    }
    runner.publish(prefix, tables)
    return tables


def live(engine, prefix, **sources):
    with opened(engine) as session:
        store(session.runner, prefix, **sources)


def scripted(engine, prefix, **sources):
    script = Script(get_dialect(engine.dialect), Options(prefix=prefix))
    store(script, prefix, **sources)
    for error in engine.run(str(script)):
        raise sqlapriori.InputError(error.split("\nin: ")[0])


def load_family(engine):
    engine.load("pairs", [(7, 1, 8, 3, "item")], **PAIR)
    engine.load("bought", [("Ann", 7, 1)], customer=str, item=int, share=int)


def test_a_family_is_replaced_whole_and_alone(engine):
    load_family(engine)
    counts = dict.fromkeys(["support_count", "expected_count", "adjusted_lift"], int)
    engine.load("apart", [("a", "b", 0, 9, 0)], item=str, other=str, **counts)
    scripted(engine, "apriori", **FAMILY)
    live(engine, "apriori", substitutes="apart")
    assert engine.rows("apriori_purchases") == engine.rows("bought")
    engine.load("pairs", [(8, 1, 7, 2, "popular")], **PAIR)
    live(engine, "apriori", related="pairs")
    assert engine.rows("apriori_related") == engine.rows("pairs")
    assert engine.tables() == {"pairs", "bought", "apart", "apriori_related", "apriori_substitutes"}


@on("duckdb", "sqlite", "postgres", "mysql", "spark")
def test_a_copy_has_the_users_types_and_those_of_our_figures(engine):
    load_family(engine)
    live(engine, "apriori", **FAMILY)
    with opened(engine) as session:
        found = stored.find(session.runner, "apriori", "related")
        copy = session.snapshot({name: table.sql for name, table in found.items()})
    assert copy.execute(Sql("FROM related")) == [(7, 1, 8, 3, "item")]
    assert copy.execute(Sql("FROM purchases")) == [("Ann", 7, 1)]
    if engine.dialect != "duckdb":
        assert copy.columns(Sql("related"))["score"] == "float"


@pytest.mark.parametrize("how", [live, scripted])
def test_a_prefix_with_a_catalog_spares_a_users_table(engine, how):
    load_family(engine)
    prefix = f"{HOMES[engine.dialect]}.apriori"
    engine.load("apriori_related", [("Ann",)], cousin=str)
    with pytest.raises(sqlapriori.InputError, match=r"(?i)apriori_related'? exists"):
        how(engine, prefix, related="pairs")
    assert engine.rows("apriori_related") == [{"cousin": "Ann"}]
    engine.drop("apriori_related")
    for _ in range(2):
        how(engine, prefix, related="pairs")
    assert engine.rows("apriori_related") == engine.rows("pairs")


@on("duckdb", "sqlite", "postgres", "mysql", "clickhouse")
@pytest.mark.parametrize("how", [live, scripted])
def test_our_columns_do_not_make_a_view_or_an_orphan_ours(engine, how):
    load_family(engine)
    engine.load("apriori_purchases", [("Bob", 1, 1)], customer=str, item=int, share=int)
    with pytest.raises(sqlapriori.InputError, match=r"apriori_purchases'? exists"):
        how(engine, "apriori", **FAMILY)
    assert engine.rows("apriori_purchases")[0]["customer"] == "Bob"
    engine.query("CREATE VIEW seen_related AS SELECT * FROM pairs")
    try:
        with pytest.raises(sqlapriori.InputError, match=r"seen_related'? exists"):
            how(engine, "seen", related="pairs")
    finally:
        engine.query("DROP VIEW seen_related")


@on("postgres", "mysql", "clickhouse")
@pytest.mark.parametrize("how", [live, scripted])
def test_our_table_does_not_vouch_for_a_users_in_another_case(engine, how):
    load_family(engine)
    engine.load("shop_related", [("Ann",)], cousin=str)
    how(engine, "Shop", related="pairs")
    with pytest.raises(sqlapriori.InputError, match=r"shop_related'? exists"):
        how(engine, "shop", related="pairs")
    assert engine.rows("shop_related") == [{"cousin": "Ann"}]


@on("duckdb", "sqlite", "postgres", "snowflake")
def test_our_tables_are_told_from_those_to_mine(engine):
    load_family(engine)
    load_baskets(engine, TEXTBOOK)
    engine.load("their_bundles", [], items=str)
    live(engine, "other", **FAMILY)
    sqlapriori.mine(**engine.live(), **SALES, min_count=2, max_length=1)
    with opened(engine) as session:
        ours = stored.all_ours(session.runner, session.runner.relations())
    assert {each.name.lower() for each in ours} == {*RESULTS, "other_related", "other_purchases"}


@on("duckdb", "sqlite", "postgres")
@pytest.mark.parametrize("how", [live, scripted])
def test_a_catalog_that_is_not_there_is_not_made(engine, how):
    load_family(engine)
    with pytest.raises(sqlapriori.InputError, match="nowhere"):
        how(engine, "nowhere.public.apriori", related="pairs")
    assert not [name for name in engine.tables() if "apriori_related" in name]
