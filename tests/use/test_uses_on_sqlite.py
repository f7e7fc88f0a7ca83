"""Off DuckDB, a stored result and explain work alike, and the rest is refused."""

import sqlite3
from contextlib import closing

import pytest
from helpers import TEXTBOOK, shop_file
from uses import call


@pytest.fixture(scope="module")
def databases(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shops")
    rows = [(n, item) for n, basket in enumerate(TEXTBOOK) for item in basket]
    with closing(sqlite3.connect(folder / "sales.sqlite")) as connection, connection:
        connection.execute("CREATE TABLE sales (order_id INTEGER, item TEXT)")
        connection.executemany("INSERT INTO sales VALUES (?, ?)", rows)
    both = folder / "sales.sqlite", shop_file(folder)
    for db in both:
        assert call("run", "--db", db, "--min-count", 2).exit_code == 0
    return both


@pytest.mark.parametrize(
    "command",
    ["explain", "rules --containing I5 --sort lift", "itemsets", "recommend I5 --format json"],
)
def test_the_answer_is_duckdbs(databases, command):
    on_sqlite, on_duckdb = (call(*command.split(), "--db", db).stdout for db in databases)
    assert on_sqlite == on_duckdb != ""


def test_explain_shows_each_statement_by_itself(databases):
    text = call("explain", "--sql", "--db", databases[0]).stdout
    assert "sqlapriori_work_frequent_2" in text
    assert "\\x00" not in text


@pytest.mark.parametrize("command", ["rules --baskets"])
def test_what_needs_duckdb_says_so(databases, command):
    done = call(*command.split(), "--db", databases[0])
    assert done.exit_code == 2
    assert "on DuckDB" in done.stderr
