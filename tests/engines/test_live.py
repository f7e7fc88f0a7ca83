"""Live runs on the engines other than DuckDB."""

import signal
import sqlite3
import subprocess
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from random import Random

import duckdb
import oracle
import pytest
from combinations import random_options
from helpers import TEXTBOOK, cli, command, itemsets_of, random_baskets, shop_file

import sqlapriori
from sqlapriori.mining import prepare, top

from . import cases
from .cases import (
    RESULTS,
    SALES,
    Hook,
    assert_mined,
    load_baskets,
    load_lines,
    on,
    returned,
    stored,
)
from .conftest import SEEDS
from .servers import PASSWORD

QUICKER = ["sqlite", "postgres", "mysql"]


def mine(engine, **options):
    return sqlapriori.mine(**engine.live() | SALES | options)


@on(*QUICKER, "snowflake")
@pytest.mark.slow
def test_awkward_names_and_exact_thresholds(engine):
    load_baskets(engine, baskets := cases.awkward_baskets())
    result = mine(engine, min_support=0.07, min_confidence=0.5)
    for answer in (returned(result), stored(engine), returned(sqlapriori.load(**engine.live()))):
        assert_mined(answer, baskets, 14, Fraction(1, 2))
    assert engine.tables() == {"sales", *RESULTS}
    assert result.best_rules()


@on(*QUICKER, "clickhouse", "snowflake")
def test_every_column_is_as_on_duckdb(engine):
    load_lines(engine, lines := cases.shop_lines(3))
    options = {"by": "store", "value": "amount", "label": "aisle", "measures": "all", "top": 12}
    options |= {"max_length": 3}
    result = mine(engine, **options)
    tables = {"sales": ([line.values() for line in lines], cases.TYPES)}
    cases.assert_as_on_duckdb(returned(result), tables, SALES | options)
    assert result.rules.filter("isinf(conviction)").fetchall()

    # A run without segments takes the earlier one's away, and leaves its Result as it was.
    before = result.rules.fetchall()
    assert mine(engine, min_count=500).rules.df().empty
    assert engine.tables() == {"sales", *RESULTS}
    assert result.rules.fetchall() == before


@on("trino")
def test_trino(engine):
    load_baskets(engine, TEXTBOOK)
    engine.load("apriori_segments", [], theirs=str)
    result = mine(engine, min_count=2, max_length=2)
    for answer in (returned(result), stored(engine)):
        assert_mined(answer, TEXTBOOK, 2, max_length=2)
    assert engine.tables() == {"sales", "apriori_segments", *RESULTS}


@on(*QUICKER)
def test_an_item_that_two_options_name(engine):
    load_baskets(engine, [["p", "q", "r"], ["p", "q"], ["q", "r"]])
    result = mine(engine, min_count=1, max_length=2, containing=["p", "q"], antecedent="p")
    found = cases.itemsets(returned(result)("itemsets"))
    assert found == {frozenset("p"): 2, frozenset("pq"): 2, frozenset("pr"): 1}


@on(*QUICKER)
@pytest.mark.parametrize("seed", range(100, 100 + SEEDS))
def test_combinations_of_options(engine, seed):
    load_lines(engine, lines := cases.shop_lines(seed))
    options = random_options(Random(seed), sorted({line["item"] for line in lines} - {None}))
    cases.assert_brute_force(returned(mine(engine, **options)), lines, options)


@on(*QUICKER)
def test_top_from_a_sample_with_nothing_named(engine, monkeypatch):
    monkeypatch.setattr(top, "SAMPLE_FROM", 100)
    baskets = [[int(item[1:]) for item in b if item] for b in random_baskets(Random(2), 600, 12, 5)]
    load_baskets(engine, baskets, kind=int)
    result = sqlapriori.mine(**engine.live(), top=20)
    assert_mined(returned(result), baskets, oracle.top_count(oracle.counts(baskets), 20, 10))


@on(*QUICKER)
def test_top_beside_many_huge_baskets(engine, monkeypatch):
    monkeypatch.setattr(prepare, "HUGE", 200)
    baskets = [[int(item[1:]) for item in b if item] for b in random_baskets(Random(2), 600, 12, 5)]
    counts = oracle.counts(baskets)
    huge = [range(1000 * n, 1000 * n + 250) for n in range(1, 7)]  # of items that no other holds
    load_baskets(engine, baskets + huge, kind=int)
    result = sqlapriori.mine(**engine.live(), top=20)
    assert "as a walk-in account" in str(result)
    assert itemsets_of(result.itemsets) == oracle.frequent(
        baskets, oracle.top_count(counts, 20, 10)
    )


@on(*QUICKER)
@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"max_itemsets": 10}, sqlapriori.LimitError, "more than 10 itemsets"),
        ({"max_rules": 3}, sqlapriori.LimitError, "more than 3 rules"),
        ({"consequent": "i1"}, sqlapriori.InputError, "Did you mean 'I1'"),
        ({"where": "nonsense > 1"}, sqlapriori.InputError, "nonsense"),
        ({"threads": 2}, sqlapriori.InputError, "--threads"),
        ({"prefix": "taken"}, sqlapriori.InputError, "taken_rules"),
        ({"progress": Hook("Storing", lambda: signal.raise_signal(2))}, KeyboardInterrupt, None),
    ],
)
def test_a_failure_leaves_everything_as_it_was(engine, options, error, message):
    load_baskets(engine, TEXTBOOK)
    engine.load("taken_rules", [], rule=str)
    mine(engine, min_count=4, max_length=1)
    with pytest.raises(error, match=message):
        mine(engine, min_count=2, **options)
    assert_mined(stored(engine), TEXTBOOK, 4, max_length=1)
    assert engine.tables() == {"sales", "taken_rules", *RESULTS}


@on("sqlite", "postgres", "mysql")
def test_an_open_transaction_is_refused_unharmed(engine):
    load_baskets(engine, TEXTBOOK)
    engine.query("BEGIN")
    engine.query("DELETE FROM sales")
    with pytest.raises(sqlapriori.InputError, match="open transaction"):
        mine(engine, min_count=2)
    assert not engine.rows("sales")
    engine.query("ROLLBACK")
    assert len(engine.rows("sales")) == sum(map(len, TEXTBOOK))


@on("sqlite", "postgres")
@pytest.mark.slow
def test_two_runs_at_once(engine):
    load_baskets(engine, TEXTBOOK)
    together = Hook("Storing", threading.Barrier(2, timeout=30).wait)
    with ThreadPoolExecutor() as pool:
        for _ in range(3):
            runs = {
                count: pool.submit(sqlapriori.mine, engine.url, min_count=count, progress=together)
                for count in (2, 4)
            }
            for count, run in runs.items():
                assert_mined(returned(run.result()), TEXTBOOK, count)
            assert_mined(stored(engine), TEXTBOOK, engine.rows("apriori_run")[0]["min_count"])
    assert engine.tables() == {"sales", *RESULTS}


@on("sqlite", "postgres")
@pytest.mark.slow
def test_the_command_line(engine, tmp_path):
    load_baskets(engine, TEXTBOOK)
    run = ["run", "--db", engine.url, "--min-count", 2]
    done = cli(*run, "--output", tmp_path / "out.duckdb")
    assert "13 itemsets" in done.stdout, done.stderr
    assert itemsets_of(sqlapriori.load(tmp_path / "out.duckdb").itemsets) == oracle.frequent(
        TEXTBOOK, 2
    )
    assert engine.tables() == {"sales"}
    done = cli(*run)
    assert_mined(stored(engine), TEXTBOOK, 2)
    assert PASSWORD not in done.stdout + done.stderr + str(engine.rows("apriori_run"))


@on("sqlite", "postgres")
@pytest.mark.slow
def test_the_other_commands_say_what_they_say_on_duckdb(engine, tmp_path):
    load_baskets(engine, TEXTBOOK)
    answers = []
    for db in (engine.url, shop_file(tmp_path)):
        result = sqlapriori.mine(db, min_count=2)
        loaded = sqlapriori.load(db)
        steps = sqlapriori.explain(db, min_count=2).levels
        answers.append(
            [
                result.summary(),
                loaded.best_rules(),
                loaded.recommend(["I5"]).fetchall(),
                [(step.joined, step.pruned, step.candidates) for step in steps],
            ]
        )
    assert answers[0] == answers[1]


@on("sqlite", "postgres")
@pytest.mark.slow
def test_ctrl_c_stops_a_long_statement(engine):
    load_baskets(engine, TEXTBOOK)
    mine(engine, min_count=2)
    endless = """WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n)
        SELECT i AS order_id, i AS item FROM n WHERE i < 0"""
    with subprocess.Popen(command("run", "--db", engine.url, "--query", endless)) as process:
        time.sleep(2.5)
        process.send_signal(signal.SIGINT)
        try:
            assert process.wait(20) == 130
        finally:
            process.kill()
    assert_mined(stored(engine), TEXTBOOK, 2)


@on("postgres")
def test_a_dropped_connection(engine):
    load_baskets(engine, TEXTBOOK)
    mine(engine, min_count=2)
    drop = "SELECT pg_terminate_backend(pid, 9000) FROM pg_stat_activity WHERE application_name = 'sqlapriori'"  # fmt: skip  # noqa: E501
    with pytest.raises(sqlapriori.EngineError, match="connection"):
        sqlapriori.mine(engine.url, min_count=4, progress=Hook("rules", lambda: engine.query(drop)))
    assert_mined(stored(engine), TEXTBOOK, 2)
    assert engine.tables() == {"sales", *RESULTS}


@on("postgres")
def test_a_callers_connection_keeps_its_ways(engine):
    import psycopg.rows

    load_baskets(engine, TEXTBOOK)
    engine.query("CREATE SCHEMA IF NOT EXISTS own")
    engine.load("apriori_rules", [("no running",)], rule=str)
    with psycopg.connect(engine.url, row_factory=psycopg.rows.dict_row) as connection:
        connection.execute("SET work_mem = '5MB'; SET search_path = own, public")
        connection.commit()
        assert_mined(returned(sqlapriori.mine(connection, min_count=2)), TEXTBOOK, 2)
        assert connection.info.transaction_status == psycopg.pq.TransactionStatus.IDLE
        assert connection.execute("SHOW work_mem").fetchone() == {"work_mem": "5MB"}
    assert_mined(returned(sqlapriori.load(engine.url, prefix="own.apriori")), TEXTBOOK, 2)
    assert engine.rows("apriori_rules") == [{"rule": "no running"}]
    engine.query("DROP SCHEMA own CASCADE")


@on("postgres")
@pytest.mark.parametrize("kind", ["numeric(5, 2)", "date", "uuid", "bytea", "float8"])
def test_items_keep_their_type(engine, kind):
    value = {"date": "date '2020-01-01' + i", "uuid": "md5(i::text)", "bytea": "md5(i::text)"}
    item = f"CAST({value.get(kind, 'i / 4.0')} AS {kind})"
    engine.query(
        f"CREATE TABLE sales AS SELECT 1 AS order_id, {item} AS item FROM generate_series(1, 2) i"
    )
    found = mine(engine, min_count=1).itemsets.filter("size = 2").select("items").fetchall()
    assert found == [(sorted(row["item"] for row in engine.rows("sales")),)]


@on("postgres")
@pytest.mark.parametrize(
    "url",
    [
        "postgresql://shop:wrong-hunter2@{place}/postgres",
        "postgresql://shop:hunter2%zz@{place}/postgres",
        "postgresql://{place}/postgres?password=hunter2&nonsense=1",
        "postgresql://shop:hunter2@[{place}/postgres",
        "host=127.0.0.1 password=my hunter2",
        "mysql://shop:hunter2@{place}/shop",
    ],
)
def test_passwords_stay_out_of_errors(engine, url):
    given = url.format(place=engine.url.split("@")[1].split("/")[0])
    with pytest.raises(sqlapriori.Error) as raised:
        sqlapriori.mine(given)
    assert "hunter2" not in "".join(traceback.format_exception(raised.value))


def test_a_connection_of_an_unknown_driver_needs_its_dialect():
    class Wrapped:
        def __init__(self, inner):
            self.cursor, self.commit, self.rollback = inner.cursor, inner.commit, inner.rollback

    connection = sqlite3.connect(":memory:")
    connection.executescript("CREATE TABLE sales AS SELECT 1 AS order_id, 'p' AS item")
    with pytest.raises(sqlapriori.InputError, match="dialect="):
        sqlapriori.mine(Wrapped(connection))
    result = sqlapriori.mine(Wrapped(connection), dialect="sqlite", min_count=1, **SALES)
    assert_mined(returned(result), [["p"]], 1)
    with pytest.raises(sqlapriori.InputError, match="is duckdb, not mysql"):
        sqlapriori.mine(duckdb.connect(), dialect="mysql")
