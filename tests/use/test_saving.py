"""What --to replaces, and what it writes."""

import csv
import io
import os
import subprocess
import threading
import zipfile

import duckdb
import pytest
from helpers import FIXTURES, cli, command, shop, shop_file
from uses import COLUMNS, HOSTILE, call, full_shop

import sqlapriori
from sqlapriori.use import workbook

SALES = "order_id,item\n1,p\n1,q\n2,p\n2,q\n3,r\n"
SOURCE = ["--table", "sales", "--basket", "order_id", "--item", "item"]


@pytest.fixture(scope="module")
def db(tmp_path_factory):
    path = tmp_path_factory.mktemp("shop") / "shop.duckdb"
    full_shop(3, path)[0].close()
    options = {"by": "store", "label": "title", "value": "amount", "measures": "all"}
    sqlapriori.mine(path, **COLUMNS, min_count=3, **options)
    return path


@pytest.fixture(scope="module")
def result():
    return sqlapriori.mine(shop([["p", "q"], ["p", "q"], ["r"]]), min_count=2)


COMMANDS = {
    "run": ["run", *SOURCE, "--min-count", 20, "--prefix", "again"],
    "rules": ["rules"],
    "no rules": ["rules", "--min-lift", 999],
    "itemsets": ["itemsets"],
    "baskets": ["rules", "--baskets", "--limit", 1],
    "cart": ["recommend", "i1"],
    "suggestions": ["recommend", "--table", "sales"],
    "scores": ["evaluate", *SOURCE, "--min-count", 20],
    "report": ["report"],
    "export": ["export", *SOURCE, "--min-count", 20, "--max-length", 2],
}


@pytest.mark.parametrize("name", COMMANDS)
@pytest.mark.slow
def test_a_command_replaces_only_its_own_files_unless_forced(db, tmp_path, name):
    file = tmp_path / {"report": "out.html", "export": "out.sql"}.get(name, "out.csv")
    arguments = [*COMMANDS[name], "--db", db, "--to", file]
    file.write_text(SALES)
    before = db.read_bytes()
    refused = call(*arguments)
    assert (refused.exit_code, file.read_text(), db.read_bytes()) == (2, SALES, before)
    assert "--force" in refused.stderr
    assert call(*arguments, "--force").exit_code == 0
    assert file.read_text() != SALES
    assert call(*arguments).exit_code == 0


@pytest.mark.parametrize("suffix", ["json", "parquet", "xlsx"])
@pytest.mark.slow
def test_every_format_is_known_again(db, tmp_path, suffix):
    for name in ("rules", "no rules", "itemsets", "baskets", "cart", "rules"):
        done = call(*COMMANDS[name], "--db", db, "--to", tmp_path / f"out[1].{suffix}")
        assert done.exit_code == 0, (name, done.stderr)


def test_the_files_of_the_first_release_are_replaced(result, tmp_path):
    """The fixture has every kind in every format; its report and script are cut short."""
    zipfile.ZipFile(FIXTURES / "outputs-0.1.0.zip").extractall(tmp_path)
    (tmp_path / "empty").touch()
    files = list(tmp_path.iterdir())
    assert len(files) == 24
    for file in files:
        result.save(file, "csv")
        assert file.read_text().startswith("antecedent,consequent,")


@pytest.mark.parametrize("suffix", ["csv", "json", "parquet"])
@pytest.mark.parametrize(
    "columns",
    [
        "1 AS order_id, 'p' AS item",
        "['p'] AS items, 1 AS size, 2 AS value",
        "'p' AS antecedent, 'q' AS consequent, 'typed in' AS note",
        "['p'] AS antecedent, ['q'] AS consequent, 0.5 AS confidence, 2 AS lift, 0.1 AS support",
        "['p'] AS items, 1 AS size, 2 AS support_count, 0.5 AS support, 'mine' AS remark",
    ],
)
def test_a_users_table_is_kept(result, tmp_path, suffix, columns):
    file = tmp_path / f"theirs.{suffix}"
    duckdb.sql(f"COPY (SELECT {columns}) TO '{file}' {'(ARRAY true)' * (suffix == 'json')}")
    before = file.read_bytes()
    with pytest.raises(sqlapriori.InputError, match="--force"):
        result.save(file)
    assert file.read_bytes() == before


def test_columns_that_a_program_picks_can_be_saved_again(result, tmp_path):
    for least in (1, 9):
        result.save(tmp_path / "r.csv", rows=result.rules.filter(f"lift > {least}").select("lift"))
    assert (tmp_path / "r.csv").read_text() == "lift\n"


def test_export_keeps_another_database(db, tmp_path):
    other = shop_file(tmp_path)
    assert call(*COMMANDS["export"], "--db", db, "--to", other).exit_code == 2
    assert sqlapriori.mine(other).run["baskets"] == 9


@pytest.mark.parametrize("ours", [False, True])
def test_a_source_is_never_replaced(db, tmp_path, monkeypatch, ours):
    monkeypatch.chdir(tmp_path)
    file = tmp_path / "o.csv"
    if ours:
        call(*COMMANDS["suggestions"], "--db", db, "--to", file)
    else:
        file.write_text(SALES)
    before = file.read_text()
    with duckdb.connect("views.duckdb") as connection:
        connection.sql("CREATE VIEW raw AS FROM 'o.csv'; CREATE VIEW sales AS FROM raw")
    columns = ["--basket", "order_id", "--item", "item", "--min-count", 50, "--to", "o.csv"]
    for source in (
        ["--query", "from 'o.csv'"],
        ["--query", "from read_csv('*.csv')"],
        ["--query", "from o.csv"],
        ["--db", "views.duckdb", "--table", "sales"],
        ["--db", "views.duckdb", "--table", "sales", "--force"],
    ):
        for name in ("run", "evaluate"):
            assert "destroy" in call(name, *source, *columns).stderr
    assert "destroy" in call("export", "--query", "from 'o.csv'", *columns).stderr
    with file.open() as stream:
        assert "destroy" in cli("run", "--input", "-", *columns, stdin=stream).stderr
    mined = sqlapriori.mine(input="o.csv", basket="order_id", item="item", output="out.duckdb")
    with pytest.raises(sqlapriori.InputError, match="destroy"):
        mined.save(file)
    (tmp_path / "elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert "destroy" in call("rules", "--db", "../out.duckdb", "--to", file).stderr
    assert file.read_text() == before


def test_a_view_of_the_output_is_no_obstacle(tmp_path):
    db, file = shop_file(tmp_path), tmp_path / "rules.parquet"
    sqlapriori.mine(db, to=file)
    with duckdb.connect(db) as connection:
        connection.sql(f"CREATE VIEW dashboard AS FROM '{file}'")
    sqlapriori.mine(db, table="sales", min_count=99, to=file)
    assert duckdb.read_parquet(str(file)).fetchall() == []


def test_a_file_keeps_its_mode_and_its_links(result, tmp_path):
    file, link = tmp_path / "rules.csv", tmp_path / "latest.csv"
    file.touch(0o600)
    link.symlink_to(file)
    result.save(link)
    assert (link.is_symlink(), file.stat().st_mode & 0o777) == (True, 0o600)
    assert file.read_text().startswith("antecedent,")


def test_pipes_and_devices_are_written_into(db, result, tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe.csv")
    read = []
    reader = threading.Thread(target=lambda: read.append(pipe.read_text()), daemon=True)
    reader.start()
    result.save(pipe)
    reader.join(5)
    assert (pipe.is_fifo(), len(read[0].splitlines())) == (True, 3)

    arguments = ["itemsets", "--db", db, "--format", "csv", "--to", "/dev/stdout"]
    piped = cli(*arguments).stdout
    assert piped.startswith("segment,items")
    (log := tmp_path / "log").write_text("before\n")
    with log.open("a") as stream:
        subprocess.run(command(*arguments), stdout=stream, check=True)
    assert log.read_text() == "before\n" + piped


def test_a_csv_heading_is_no_formula(tmp_path):
    db = shop_file(tmp_path)
    sqlapriori.mine(db, query='SELECT order_id AS "=1+1", item FROM sales', basket="=1+1")
    written = call("rules", "--db", db, "--baskets", "--format", "csv").stdout
    assert next(csv.reader(io.StringIO(written)))[-1] == "'=1+1"


def test_a_workbook_has_text_as_text(tmp_path):
    openpyxl = pytest.importorskip("openpyxl")
    names = sorted([*HOSTILE[:2], "=1+1", "007", "<r>x</r>", "https://example.com"])
    result = sqlapriori.mine(shop([names] * 2), min_count=2, max_length=2)
    result.save(file := tmp_path / "sets.xlsx", rows=result.find_itemsets())
    header, *rows = openpyxl.load_workbook(file).active.rows
    assert [cell.value for cell in header] == ["items", "size", "support_count", "support"]
    assert [cell.value for cell in rows[6]] == [f"{names[0]} + {names[1]}", 2, 2, 1]
    assert [(row[0].value, row[0].data_type) for row in rows[:6]] == [(n, "s") for n in names]

    result.save(file, rows=result.rules.select("conviction, 12345678901234567890 AS id"))
    book = openpyxl.load_workbook(file)
    assert list(book.active.values)[1] == (None, "12345678901234567890")
    book.create_sheet("my notes")
    book.save(file)
    with pytest.raises(sqlapriori.InputError, match="--force"):
        result.save(file)


def test_a_sheet_is_never_cut_short(result, tmp_path, monkeypatch):
    monkeypatch.setattr(workbook, "MOST_ROWS", 1)
    with pytest.raises(sqlapriori.LimitError, match="there are 2"):
        result.save(tmp_path / "rules.xlsx")
    assert list(tmp_path.iterdir()) == []
