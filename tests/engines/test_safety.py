"""Nothing of the user's is lost, whatever goes wrong."""

import gc
import os
import resource
import signal
import subprocess
import sys
import time

import duckdb
import pytest
from helpers import TEXTBOOK, cli, command, query, shop, shop_file

import sqlapriori
from sqlapriori.engines.duck import DuckDBRunner

RESULT = ["apriori_findings", "apriori_itemsets", "apriori_levels", "apriori_rules", "apriori_run"]
ENDLESS = "SELECT range AS order_id, 1 AS item FROM range(1e13::BIGINT) WHERE hash(range) = 1"


def contents(path):
    """Every table and view in the file, with its rows."""
    names = query(path, "SELECT table_name FROM information_schema.tables ORDER BY 1")
    return {name: query(path, f"FROM {name} ORDER BY ALL") for (name,) in names}


@pytest.fixture
def mined(tmp_path):
    path = shop_file(tmp_path)
    sqlapriori.mine(path, min_count=2)
    return path


def holding(path, read_only):
    """Another program that has the file open."""
    script = (
        f"import duckdb; c = duckdb.connect({str(path)!r}, {read_only}); print(flush=True); input()"
    )
    other = subprocess.Popen([sys.executable, "-c", script], stdin=-1, stdout=-1, stderr=-3)
    other.stdout.readline()
    return other


def test_only_the_result_is_added_and_a_rerun_replaces_it(mined):
    sqlapriori.mine(mined, query="SELECT *, 1 AS store FROM sales", by="store")
    assert "apriori_segments" in contents(mined)
    sqlapriori.mine(mined, min_count=4)
    tables = contents(mined)
    assert list(tables) == [*RESULT, "sales"]
    assert (len(tables["apriori_itemsets"]), len(tables["sales"])) == (6, sum(map(len, TEXTBOOK)))


def test_result_keeps_its_run_and_frees_the_file(mined):
    rules, loaded = sqlapriori.mine(mined, min_count=2).rules, sqlapriori.load(mined).rules
    gc.collect()
    assert cli("run", "--db", mined, "--min-count", 9).returncode == 0
    assert len(rules.fetchall()) == len(loaded.fetchall()) == 24


@pytest.mark.parametrize(
    "made",
    [
        "TABLE apriori_rules AS SELECT 1",
        "VIEW APRIORI_ITEMSETS AS SELECT 1",
        "TABLE apriori_run AS SELECT 1",
    ],
)
def test_a_users_table_is_never_replaced(tmp_path, made):
    path = shop_file(tmp_path)
    query(path, f"CREATE {made}")
    before = contents(path)
    with pytest.raises(sqlapriori.InputError, match="--prefix"):
        sqlapriori.mine(path, table="sales")
    assert contents(path) == before


def test_a_users_table_in_place_of_ours_is_not_replaced(mined):
    query(mined, "CREATE OR REPLACE TABLE apriori_rules AS SELECT 1 AS mine")
    with pytest.raises(sqlapriori.InputError, match="--prefix"):
        sqlapriori.mine(mined, table="sales")
    sqlapriori.mine(mined, table="sales", prefix="analysis.basket", min_count=2)
    assert query(mined, "SELECT count(*) FROM analysis.basket_rules") == [(24,)]


def test_output_leaves_the_source_untouched_and_suits_old_duckdb(tmp_path):
    path, output = shop_file(tmp_path), tmp_path / "rules.duckdb"
    before = path.read_bytes()
    with holding(path, read_only=True) as reader:
        with pytest.raises(sqlapriori.EngineError, match=r"locked.*--output"):
            sqlapriori.mine(path)
        sqlapriori.mine(path, output=output)
        reader.stdin.close()
    assert path.read_bytes() == before
    assert list(contents(output)) == RESULT
    assert int.from_bytes(output.read_bytes()[12:20], "little") == 64  # the format of DuckDB 1.0


def test_a_failed_run_leaves_no_new_file(tmp_path):
    with pytest.raises(sqlapriori.InputError):
        sqlapriori.mine(shop_file(tmp_path), output=tmp_path / "new.duckdb", item="nothing")
    assert [each.name for each in tmp_path.iterdir()] == ["sales.duckdb"]


def test_missing_or_foreign_files(mined):
    with pytest.raises(sqlapriori.InputError, match=r"Did you mean .*sales\.duckdb"):
        sqlapriori.mine(mined.with_name("sale.duckdb"))
    notes = mined.with_name("notes.duckdb")
    notes.write_text("my notes")
    with pytest.raises(sqlapriori.InputError, match="cannot be opened as a DuckDB database"):
        sqlapriori.mine(mined, output=notes)
    with pytest.raises(sqlapriori.InputError, match="would destroy"):
        sqlapriori.mine(mined, to=mined, format="csv")
    assert notes.read_text() == "my notes"


def test_a_callers_connection_is_left_as_it_was():
    connection = shop(TEXTBOOK)
    settings = connection.sql("FROM duckdb_settings()").fetchall()
    result = sqlapriori.mine(connection, min_count=2)
    with pytest.raises(sqlapriori.LimitError):
        sqlapriori.mine(connection, max_rules=1)
    with pytest.raises(sqlapriori.InputError, match="--threads"):
        sqlapriori.mine(connection, threads=1)
    assert connection.sql("FROM duckdb_settings()").fetchall() == settings
    assert [row[2] for row in connection.sql("SHOW ALL TABLES").fetchall()] == [*RESULT, "sales"]
    connection.close()
    assert len(result.rules.fetchall()) == 24


def test_a_callers_transaction_is_refused_unharmed():
    connection = shop(TEXTBOOK).execute("BEGIN; DELETE FROM sales WHERE item <> 'I5'")
    with pytest.raises(sqlapriori.InputError, match="open transaction"):
        sqlapriori.mine(connection)
    assert len(connection.execute("COMMIT; FROM sales").fetchall()) == 2


def test_a_file_that_this_program_has_open(mined):
    with duckdb.connect(mined) as connection:
        sqlapriori.mine(mined, min_count=4)
        assert len(connection.table("apriori_itemsets").fetchall()) == 6


def test_a_read_only_connection(mined):
    with duckdb.connect(mined, read_only=True) as connection:
        with pytest.raises(sqlapriori.InputError, match="--output"):
            sqlapriori.mine(connection)
        assert len(sqlapriori.load(connection).rules.fetchall()) == 24
        sqlapriori.mine(connection, output=mined.with_name("out.duckdb"))
    assert list(contents(mined.with_name("out.duckdb"))) == RESULT


def test_a_source_that_changes_mid_run_is_mined_as_it_was():
    connection = shop(TEXTBOOK)

    class Meddler(sqlapriori.Progress):
        def step(self, description):
            if description.startswith("Grouping"):
                connection.cursor().execute("DELETE FROM sales")

    assert len(sqlapriori.mine(connection, min_count=2, progress=Meddler()).rules.fetchall()) == 24
    assert connection.table("sales").fetchall() == []


@pytest.mark.parametrize("fault", [KeyboardInterrupt, sqlapriori.EngineError])
@pytest.mark.slow
def test_a_fault_at_any_statement_leaves_a_whole_result(mined, fault, monkeypatch):
    execute, statements = DuckDBRunner.execute, []
    failing = None

    def faulty(runner, statement):
        statements.append(statement.text)
        if len(statements) == failing:
            raise fault
        return execute(runner, statement)

    monkeypatch.setattr(DuckDBRunner, "execute", faulty)
    sqlapriori.mine(mined, min_count=4)
    begin, commit = statements.index("BEGIN"), statements.index("COMMIT")
    sqlapriori.mine(mined, min_count=2)
    before = contents(mined)
    for failing in [*range(1, begin, 12), *range(begin + 1, commit + 2, 2), commit + 1]:  # noqa: B007
        statements.clear()
        with pytest.raises(fault):
            sqlapriori.mine(mined, min_count=4)
        assert contents(mined) == before


@pytest.mark.parametrize(
    "moment", ["CREATE TEMP TABLE", 'DROP TABLE IF EXISTS "', 'apriori_run" AS', "COMMIT", "DETACH"]
)
@pytest.mark.slow
def test_kill_leaves_a_whole_result(mined, moment):
    before = contents(mined)
    script = f"""
import os, sqlapriori
from sqlapriori.engines.duck import DuckDBRunner
execute = DuckDBRunner.execute
def fatal(runner, statement):
    rows = execute(runner, statement)
    if {moment!r} in statement.text:
        os.kill(os.getpid(), 9)
    return rows
DuckDBRunner.execute = fatal
sqlapriori.mine({str(mined)!r}, min_count=4)
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    after = contents(mined)
    if moment in ("COMMIT", "DETACH"):
        assert (list(after), len(after["apriori_itemsets"])) == (list(before), 6)
    else:
        assert after == before


def test_ctrl_c_stops_a_long_statement_and_a_second_run_waits_its_turn(mined):
    before = contents(mined)
    spill = mined.with_name("spill")
    spill.mkdir()
    arguments = ["run", "--db", mined, "--query", ENDLESS, "--temp-dir", spill]
    arguments += ["--basket", "order_id", "--item", "item", "--threads", 1]
    first = subprocess.Popen(command(*arguments), stderr=subprocess.PIPE, text=True)
    try:
        while str(mined) not in map(os.path.realpath, os.scandir(f"/proc/{first.pid}/fd")):
            time.sleep(0.05)
        second = cli("run", "--db", mined)
        first.send_signal(signal.SIGINT)
        assert first.communicate(timeout=60)[1] == "Interrupted.\n"
    finally:
        first.kill()
    assert (first.returncode, second.returncode) == (130, 1)
    assert "locked by another program" in second.stderr
    assert (contents(mined), list(spill.iterdir())) == (before, [])


@pytest.mark.slow
def test_spill_is_removed_and_too_little_memory_is_explained(tmp_path):
    path, spill = tmp_path / "big.duckdb", tmp_path / "spill"
    spill.mkdir()
    query(
        path,
        "CREATE VIEW sales AS SELECT range // 4 AS order_id, range % 5 AS item FROM range(8000000)",
    )
    arguments = ["run", "--db", path, "--temp-dir", spill, "--threads", 1, "--min-support", 0.5]
    assert "Mined 2,000,000 baskets" in cli(*arguments, "--memory-limit", "100MB").stdout
    before = query(path, "FROM apriori_run")
    starved = cli(*arguments, "--memory-limit", "2MB")
    assert (starved.returncode, "Raise --memory-limit" in starved.stderr) == (1, True)
    full = cli(*arguments, "--memory-limit", "100MB", preexec_fn=lambda: fill_disk_at(2**21))
    assert (full.returncode, "--temp-dir" in full.stderr) == (1, True)
    assert (query(path, "FROM apriori_run"), list(spill.iterdir())) == (before, [])


def fill_disk_at(size):
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_disk_that_fills_while_publishing(tmp_path):
    path = shop_file(tmp_path, [list("abcdefghijkl")] * 3)
    sqlapriori.mine(path, max_length=2)
    before = contents(path)
    full = cli("run", "--db", path, preexec_fn=lambda: fill_disk_at(path.stat().st_size))
    assert (full.returncode, "disk is full" in full.stderr) == (1, True), full.stderr
    assert contents(path) == before
