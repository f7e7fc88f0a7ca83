"""Spark past one process: with executors of their own, and over Spark Connect."""

import signal
import socket
import threading

import pytest
from helpers import TEXTBOOK, cli

import sqlapriori
from sqlapriori.engines import spark

from . import cases
from .cases import RESULTS, SALES, Hook, assert_mined, load_baskets, returned, stored
from .conftest import require
from .servers import SparkConnect


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    engine = require("cluster", lambda: SparkConnect(tmp_path_factory.mktemp("cluster")))
    yield engine
    engine.stop()


def test_a_session_collects_nothing_but_counts(started, monkeypatch):
    load_baskets(engine := started("spark"), TEXTBOOK)
    frame, collected = type(engine.connection.range(1)), []
    collect = frame.collect

    def noting(self):
        collected.extend(rows := collect(self))
        return rows

    with monkeypatch.context() as patch:
        patch.setattr(frame, "collect", noting)
        patch.setattr(frame, "toLocalIterator", None)
        result = sqlapriori.mine(engine.connection, min_count=2, max_length=2, **SALES)
    assert collected
    assert not [row for row in collected if "I1" in str(row)]
    assert_mined(stored(engine), TEXTBOOK, 2, max_length=2)
    engine.clear()
    assert_mined(returned(result), TEXTBOOK, 2, max_length=2)


@pytest.mark.parametrize(("small_run", "few_rows"), [(0, 0), (25, 12)])
def test_stages_too_large_to_hold_are_written(started, monkeypatch, small_run, few_rows):
    monkeypatch.setattr(spark, "SMALL_RUN", small_run)
    monkeypatch.setattr(spark, "FEW_ROWS", few_rows)
    load_baskets(engine := started("spark"), TEXTBOOK)
    result = sqlapriori.mine(engine.connection, min_count=2, max_length=3, **SALES)
    assert_mined(stored(engine), TEXTBOOK, 2, max_length=3)
    assert_mined(returned(result), TEXTBOOK, 2, max_length=3)
    assert engine.tables() == {"sales", *RESULTS}


def test_a_session_that_cannot_be_cloned_writes_its_stages(started, monkeypatch):
    def refuse(_):
        raise NotImplementedError

    monkeypatch.setattr(spark.Clone, "_cloned", refuse)
    load_baskets(engine := started("spark"), TEXTBOOK)
    sqlapriori.mine(engine.connection, min_count=2, max_length=2, **SALES)
    assert_mined(stored(engine), TEXTBOOK, 2, max_length=2)
    assert engine.tables() == {"sales", *RESULTS}


def test_the_users_session_is_never_changed(started):
    load_baskets(engine := started("spark"), TEXTBOOK)
    session = engine.connection
    before, during = session.conf.getAll, []

    def look():
        during.append((session.conf.getAll, engine.tables()))

    sqlapriori.mine(session, min_count=2, max_length=2, progress=Hook("Storing", look), **SALES)
    [(settings, tables)] = during
    assert settings == before == session.conf.getAll
    assert not [name for name in tables if "itemsets" in name]  # held, not written
    session.sparkContext.parallelize([(1,)]).toDF("n INT").createTempView("theirs")
    assert session.catalog.dropTempView("theirs")


def test_a_server_that_is_not_there(cluster):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        done = cli("run", "--db", f"sc://127.0.0.1:{closed.getsockname()[1]}/;token=hunter2")
    assert done.returncode == 1
    assert "Spark Connect did not answer" in done.stderr
    assert "hunter2" not in done.stderr


def test_executors_over_spark_connect(cluster):
    load_baskets(cluster, baskets := cases.awkward_baskets())
    done = cli("run", "--db", cluster.url, "--min-support", "7%", "--max-length", 3, timeout=300)
    assert "Mined 200 baskets" in done.stdout, done.stderr
    assert_mined(stored(cluster), baskets, 14, max_length=3)
    assert_mined(returned(sqlapriori.load(cluster.connection)), baskets, 14, max_length=3)
    assert cluster.tables() == {"sales", *RESULTS}

    def interrupt():
        threading.Timer(0.3, signal.pthread_kill, [threading.main_thread().ident, 2]).start()

    with pytest.raises(KeyboardInterrupt):
        sqlapriori.mine(cluster.connection, progress=Hook("Grouping", interrupt), **SALES)
    assert_mined(stored(cluster), baskets, 14, max_length=3)
    assert cluster.tables() == {"sales", *RESULTS}
