"""What is particular to one engine or two."""

import traceback
from concurrent.futures import ThreadPoolExecutor
from decimal import Decimal
from random import Random

import duckdb
import oracle
import pytest
from helpers import TEXTBOOK, shop, shop_file

import sqlapriori
from sqlapriori.mining import top

from . import cases
from .cases import SALES, assert_mined, load_baskets, on, returned, stored


def mine(engine, **options):
    return sqlapriori.mine(**engine.live() | SALES | options)


def run(engine, **options):
    errors = engine.run(sqlapriori.export(dialect=engine.dialect, **SALES | options))
    assert not errors, errors[0]
    return stored(engine)


@pytest.mark.parametrize("option", ["db", "output"])
@pytest.mark.parametrize(
    "address",
    [
        "md:",
        "md:shop",
        "MotherDuck:shop?motherduck_token=hunter2",
        "shop?motherduck_token=hunter2",
        "ducklake:postgres:dbname=shop",
        "s3://key:hunter2@bucket/shop.duckdb",
        "Server=shop;Pwd=hunter2",
    ],
)
def test_an_address_is_refused_and_not_shown(tmp_path, monkeypatch, option, address):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sales.csv").write_text("order_id,item\n1,p\n1,q\n")
    with pytest.raises(sqlapriori.InputError, match=f"--{option} cannot open") as raised:
        sqlapriori.mine(input="sales.csv", **{option: address})
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))
    assert [each.name for each in tmp_path.iterdir()] == ["sales.csv"]


@on("sqlite")
def test_reals_keep_all_their_digits(engine):
    close = [0.3, 0.1 + 0.2, 1 / 3, 2.0**53, 2.0**53 + 2, *(Random(n).random() for n in range(50))]
    engine.query("CREATE TABLE sales (order_id, item REAL)")
    engine.connection.executemany("INSERT INTO sales VALUES (?, ?)", enumerate(close))
    for answer in (returned(mine(engine, min_count=1)), run(engine, min_count=1, max_length=1)):
        assert_mined(answer, [[each] for each in close], 1)
    records = {"layout": "categorical", "basket": None, "bin": "item=none"}
    found = mine(engine, min_count=1, **records).itemsets.fetchall()
    assert sorted(float(row[0][0].removeprefix("item=")) for row in found) == sorted(close)


@on("sqlite", "postgres", "mysql", "snowflake", "bigquery")
@pytest.mark.parametrize("name", ["key", "id", "source"])
def test_a_list_beside_a_column_with_a_name_that_the_sql_uses(engine, name):
    baskets = [["p", "q"], ["q"], []]
    engine.load("sales", list(enumerate(baskets)), **{name: int, "item": list})
    answer = run(engine, layout="list", basket=name, min_count=1, max_length=1)
    assert_mined(answer, baskets, 1, max_length=1)


@on("mysql")
def test_mysql_locks_no_rows_of_the_source(engine):
    import pymysql

    load_baskets(engine, TEXTBOOK)
    how = {"host": "127.0.0.1", "port": engine.connection.port, "user": "root", "database": "shop"}
    engine.query("SET innodb_lock_wait_timeout = 1")
    with pymysql.connect(**how) as till:
        till.cursor().execute("INSERT INTO sales VALUES (99, 'I1')")  # and holds its lock
        for answer in (returned(mine(engine, min_count=2)), run(engine, min_count=2, max_length=3)):
            assert_mined(answer, TEXTBOOK, 2)


@on("mysql")
def test_mysql_may_require_primary_keys(engine):
    load_baskets(engine, TEXTBOOK)
    engine.query("SET sql_require_primary_key = ON")
    try:
        for answer in (returned(mine(engine, min_count=2)), run(engine, min_count=2, max_length=3)):
            assert_mined(answer, TEXTBOOK, 2)
    finally:
        engine.query("SET sql_require_primary_key = OFF")


@on("clickhouse")
@pytest.mark.parametrize("kind", ["Decimal(9, 2)", "Decimal(18, 10)"])
@pytest.mark.parametrize(("value", "times"), [("price", 1), ("price*units", 100)])
def test_clickhouse_sums_decimals_past_their_width(engine, kind, value, times):
    engine.query(f"""CREATE TABLE sales ENGINE = Memory AS
        SELECT intDiv(number, 2) AS order_id, number % 2 AS item, toInt32(100) AS units,
            CAST('9999999.25' AS {kind}) AS price FROM numbers(400)""")
    rules = cases.rules(run(engine, value=value, min_count=1, max_length=2)("rules"))
    assert {Decimal(str(rule[3])) for rule in rules.values()} == {3999999700 * times}


@on("bigquery")
def test_bigquery_live_from_a_sample_reading_only_the_named_columns(engine, monkeypatch):
    monkeypatch.setattr(top, "SAMPLE_FROM", 10)
    rows = [(n, item, "") for n, basket in enumerate(TEXTBOOK) for item in basket]
    engine.load("sales", rows, order_id=int, item=str, costly=str)
    sent, query = [], engine.query
    monkeypatch.setattr(engine, "query", lambda sql: sent.append(sql) or query(sql))
    result = mine(engine, table="project.shop.sales", top=3, max_length=2)
    count = oracle.top_count(oracle.counts(TEXTBOOK), 3, 2)
    assert_mined(returned(result), TEXTBOOK, count, max_length=2)
    assert any("farm_fingerprint" in sql for sql in sent)
    for sql in (each for each in sent if "`sales`" in each and "LIMIT 0" not in each):
        assert "costly" not in sql
        assert "* FROM `project`" not in " ".join(sql.split())


@on("snowflake")
def test_snowflake_live_spells_names_as_the_catalog_does(engine, monkeypatch):
    """fakesnow ignores letter case, so it is the SQL that is checked."""
    from sqlapriori.engines.dbapi import DbapiRunner

    load_baskets(engine, TEXTBOOK)
    engine.query('CREATE TABLE "lower" AS SELECT order_id AS "basket", item FROM sales')
    sent, execute = [], DbapiRunner.execute
    monkeypatch.setattr(DbapiRunner, "execute", lambda s, sql: sent.append(sql) or execute(s, sql))
    for table in ("lower", 'db.shop."lower"'):
        result = mine(engine, table=table, basket="basket", min_count=2, max_length=2)
        assert_mined(returned(result), TEXTBOOK, 2, max_length=2)
    text = " ".join(map(str, sent))
    assert '"LOWER"' not in text
    assert '"BASKET"' not in text
    assert 'TABLE "APRIORI_RULES" COPY GRANTS AS' in text


def test_duckdb_reads_and_stores_in_an_attached_database(tmp_path):
    connection = duckdb.connect()
    connection.execute(f"ATTACH '{shop_file(tmp_path)}' AS lake")
    for table, prefix in [("lake.sales", "lake.apriori"), ("LAKE.main.sales", "lake.mart.apriori")]:
        sqlapriori.mine(connection, table=table, prefix=prefix, min_count=2)
        assert_mined(returned(sqlapriori.load(connection, prefix=prefix)), TEXTBOOK, 2)
    places = "SELECT DISTINCT database_name, schema_name FROM duckdb_tables() ORDER BY ALL"
    assert connection.sql(places).fetchall() == [("lake", "main"), ("lake", "mart")]


def test_a_duckdb_script_spares_a_table_in_an_attached_database():
    connection = shop(TEXTBOOK)
    connection.execute("ATTACH ':memory:' AS lake; CREATE TABLE lake.apriori_rules AS SELECT 1")
    for prefix in ("lake.apriori", "LAKE.main.Apriori"):
        with pytest.raises(duckdb.Error):
            connection.cursor().execute(sqlapriori.export(**SALES, min_count=2, prefix=prefix))
        assert connection.sql("FROM lake.main.apriori_rules").fetchall() == [(1,)]


def test_duckdb_without_access_to_files():
    connection = shop(TEXTBOOK)
    connection.execute("ALTER TABLE sales ALTER item TYPE ENUM ('I1', 'I2', 'I3', 'I4', 'I5')")
    connection.execute("SET enable_external_access = false; SET lock_configuration = true")
    result = sqlapriori.mine(connection, min_count=2)
    assert_mined(returned(result), TEXTBOOK, 2)
    assert result.score(connection, table="sales").fetchall()


@pytest.mark.parametrize(
    "item",
    [
        "170141183460469231731687303715884105727::HUGEINT",
        "uuid()",
        "'12:00:00+02'::TIMETZ",
        "'101'::BIT",
        "'\\xFF'::BLOB",
        "1.25::DECIMAL(5, 2)",
        "INTERVAL 3 MONTH",
    ],
)
def test_a_result_from_a_callers_connection_keeps_its_types(item):
    connection = duckdb.connect().execute(f"CREATE TABLE sales AS SELECT 1 order_id, {item} item")
    copy = sqlapriori.mine(connection, **SALES, min_count=1).itemsets
    shown = "typeof(items), items::VARCHAR"
    original = connection.table("apriori_itemsets")
    assert copy.select(shown).fetchall() == original.select(shown).fetchall() != []


def test_duckdb_in_two_threads():
    connection = shop(TEXTBOOK)
    settings = connection.sql("FROM duckdb_settings()").fetchall()
    with ThreadPoolExecutor(3) as pool:
        runs = [
            pool.submit(sqlapriori.mine, connection.cursor(), **SALES, min_count=2, plan="sparse")
            for _ in range(9)
        ]
        for each in runs:
            assert_mined(returned(each.result()), TEXTBOOK, 2)
    assert connection.sql("FROM duckdb_settings()").fetchall() == settings
