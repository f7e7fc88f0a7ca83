"""A nightly run is a good citizen of a PostgreSQL warehouse."""

import json

import pytest
from helpers import TEXTBOOK

import sqlapriori

from .cases import RESULTS, SALES, assert_mined, load_baskets, on, returned, stored

pytestmark = on("postgres")


def live(engine, **options):
    sqlapriori.mine(engine.url, **SALES | options)


def scripted(engine, **options):
    for error in engine.run(sqlapriori.export(dialect="postgres", **SALES | options)):
        raise sqlapriori.EngineError(error)


@pytest.fixture(params=[live, scripted])
def run(request, engine):
    load_baskets(engine, TEXTBOOK)
    yield lambda **options: request.param(engine, max_length=2, **options)
    engine.query("DROP VIEW IF EXISTS board, stores")


def columns(engine, table):
    return [each.name for each in engine.connection.execute(f"TABLE {table}").description]


def test_views_and_grants_survive_other_columns(engine, run):
    run(min_count=4, measures="odds_ratio")
    engine.query("CREATE VIEW board AS TABLE apriori_rules")
    engine.query("GRANT SELECT ON apriori_rules, apriori_run TO pg_monitor")
    for count, measure in [(2, "jaccard"), (4, "cosine"), (2, "odds_ratio")]:
        run(min_count=count, measures=measure)
        assert_mined(stored(engine), TEXTBOOK, count, max_length=2)
        board = engine.rows("board")
        assert len(board) == len(engine.rows("apriori_rules"))
        assert any(row["odds_ratio"] for row in board) == (measure == "odds_ratio")
        for names in (columns(engine, "apriori_rules"), sqlapriori.load(engine.url).rules.columns):
            assert {"jaccard", "cosine", "odds_ratio"}.intersection(names) == {measure}
    granted = "SELECT has_table_privilege('pg_monitor', 'apriori_rules', 'SELECT') AS may"
    assert engine.query(granted) == [{"may": True}]


def test_a_reader_keeps_the_result_that_it_began_with(engine, run):
    import psycopg

    run(min_count=2)
    before = len(engine.rows("apriori_rules"))
    with psycopg.connect(engine.url, autocommit=True) as reader:
        reader.execute("BEGIN ISOLATION LEVEL REPEATABLE READ; TABLE apriori_run")
        engine.query("ALTER ROLE shop SET lock_timeout = '5s'")
        try:
            run(min_count=4, measures="jaccard")
        finally:
            engine.query("ALTER ROLE shop RESET lock_timeout")
        assert reader.execute("SELECT count(*) FROM apriori_rules").fetchone() == (before,)
    assert_mined(stored(engine), TEXTBOOK, 4, max_length=2)


def test_items_change_their_type_unless_a_view_needs_the_old(engine, run):
    run(min_count=2)
    engine.query("CREATE VIEW board AS TABLE apriori_rules")
    load_baskets(engine, numbers := [[1, 2], [1, 2], [3]], kind=int)
    with pytest.raises(sqlapriori.Error, match="depend"):
        run(min_count=1)
    assert_mined(stored(engine), TEXTBOOK, 2, max_length=2)
    engine.query("DROP VIEW board")
    run(min_count=1)
    assert_mined(stored(engine), numbers, 1)


def test_segments_that_a_view_needs_are_emptied(engine):
    load_baskets(engine, TEXTBOOK)
    live(engine, table=None, query="SELECT *, 1 AS store FROM sales", by="store", min_count=2)
    engine.query(
        "CREATE VIEW stores AS SELECT * FROM apriori_segments JOIN apriori_rules USING (segment)"
    )
    try:
        live(engine, min_count=4)
        assert engine.rows("stores") == []
        loaded = sqlapriori.load(engine.url)
        assert_mined(returned(loaded), TEXTBOOK, 4)
        assert "segment" not in loaded.rules.columns
        assert loaded.segments is None
    finally:
        engine.query("DROP VIEW stores")


@pytest.mark.parametrize("kind", ["an_enum", "citext", "a_domain"])
def test_items_of_the_users_own_types(engine, kind):
    engine.query("""
        DROP TYPE IF EXISTS an_enum, a_domain; CREATE EXTENSION IF NOT EXISTS citext;
        CREATE TYPE an_enum AS ENUM ('a,"b', 'p', 'q'); CREATE DOMAIN a_domain AS text NOT NULL""")
    load_baskets(engine, baskets := [["p", "q"], ["p", "q", 'a,"b'], ["q"]])
    engine.query(f"ALTER TABLE sales ALTER item TYPE {kind} USING CAST(item AS {kind})")
    for result in (sqlapriori.mine(engine.url, min_count=1), sqlapriori.load(engine.url)):
        assert_mined(returned(result), baskets, 1)


@pytest.mark.parametrize("kind", ["json", "jsonb"])
def test_a_json_array_is_a_list(engine, kind):
    baskets = [["p", "q"], ["p", "q", "r"], [], None]
    engine.load("sales", [(json.dumps(basket),) for basket in baskets[:-1]] + [(None,)], items=str)
    engine.query(f"ALTER TABLE sales ALTER items TYPE {kind} USING CAST(items AS {kind})")
    baskets[-1] = []
    options = {"layout": "list", "item": "items", "min_count": 1, "max_length": 3}
    assert_mined(returned(sqlapriori.mine(engine.url, **options)), baskets, 1)
    assert not engine.run(sqlapriori.export(engine.url, **options, prefix="again"))
    assert_mined(stored(engine, "again"), baskets, 1)


def test_names_are_found_along_the_search_path(engine):
    load_baskets(engine, TEXTBOOK)
    live(engine, min_count=4)
    engine.query("CREATE SCHEMA own")
    url = f"{engine.url}?options=-csearch_path%3Down,public"
    try:
        assert_mined(returned(sqlapriori.load(url)), TEXTBOOK, 4)
        sqlapriori.mine(url, **SALES, min_count=2)
        assert_mined(returned(sqlapriori.load(url)), TEXTBOOK, 2)
    finally:
        engine.query("DROP SCHEMA own CASCADE")
    assert_mined(stored(engine), TEXTBOOK, 4)
    with pytest.raises(sqlapriori.InputError, match="no such schema"):
        sqlapriori.mine(url.removesuffix(",public"), table="public.sales")


def test_a_read_only_database_is_refused_plainly(engine, tmp_path):
    load_baskets(engine, TEXTBOOK)
    live(engine, min_count=2)
    url = f"{engine.url}?options=-cdefault_transaction_read_only%3Don"
    with pytest.raises(sqlapriori.InputError, match=r"replica.*primary"):
        sqlapriori.mine(url, output=tmp_path / "rules.duckdb")
    assert_mined(returned(sqlapriori.load(url)), TEXTBOOK, 2)
    assert (engine.tables(), list(tmp_path.iterdir())) == ({"sales", *RESULTS}, [])
