"""The commands run and demo, as a shell sees them."""

import csv
import io
import json
import os
import shlex
import subprocess

import duckdb
import pytest
from helpers import ROOT, cli, command, query, shop_file
from uses import HOSTILE, call

import sqlapriori

TEN_RULES = ["--min-count", 2, "--min-confidence", "60%"]


def on_terminal(*arguments):
    """All that a command writes to a terminal of 80 columns."""
    ours, theirs = pytest.importorskip("pty").openpty()
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "80"}
    written = b""
    with subprocess.Popen(command(*arguments), stdout=theirs, stderr=theirs, env=environment):
        os.close(theirs)
        try:
            while chunk := os.read(ours, 65536):
                written += chunk
        except OSError:  # how Linux tells that the other end has closed
            pass
    os.close(ours)
    return written.decode()


@pytest.mark.slow
def test_the_demo_and_each_step_that_it_suggests(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    done = cli("demo")
    assert (done.returncode, done.stderr) == (0, "")
    steps = [shlex.split(line)[1:] for line in done.stdout.split("Try next:\n")[1].splitlines()]
    said = {}
    for step in steps:
        done = call(*step)
        assert done.exit_code == 0, done.stderr
        said[step[0]] = done.stdout
    assert all("spaghetti" in line for line in said["rules"].splitlines()[2:22])
    assert {line.split("  ")[0] for line in said["recommend"].splitlines()[2:4]} == {
        "tomato sauce",
        "minced beef",
    }
    assert "held up" in said["evaluate"]
    assert (tmp_path / "rules.html").exists()
    again = cli("demo")
    assert (again.returncode, again.stdout) == (2, "")


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    call("demo")
    manual = (ROOT / "docs" / "using-rules.md").read_text("utf-8").splitlines()
    examples = [shlex.split(line)[1:] for line in manual if line.startswith("sqlapriori ")]
    assert examples
    for example in examples:
        done = call(*example)
        assert done.exit_code == 0, done.stderr
        assert not done.stdout.startswith("No ")


def test_off_a_terminal_a_run_is_plain_and_quiet(tmp_path):
    done = cli("run", "--db", shop_file(tmp_path), *TEN_RULES)
    assert (done.returncode, done.stderr) == (0, "")
    assert "Found 13 itemsets and 10 rules" in done.stdout
    assert "could be chance" in done.stdout
    assert "\x1b" not in done.stdout


def test_a_terminal_shows_progress(tmp_path):
    written = on_terminal("run", "--db", shop_file(tmp_path), *TEN_RULES)
    assert "size 2: kept 6 itemsets" in written
    assert "Counting itemsets of size 3" in written


@pytest.mark.parametrize("format", ["csv", "json"])
def test_data_goes_to_stdout_and_the_summary_to_stderr(tmp_path, format):
    done = cli("run", "--db", shop_file(tmp_path), *TEN_RULES, "--format", format)
    assert "10 rules" in done.stderr
    if format == "csv":
        sides = [json.loads(row["antecedent"]) for row in csv.DictReader(io.StringIO(done.stdout))]
    else:
        assert None in [rule["conviction"] for rule in json.loads(done.stdout)]
        sides = [rule["antecedent"] for rule in json.loads(done.stdout)]
    assert len(sides) == 10
    assert ["I1", "I5"] in sides


@pytest.mark.parametrize("name", ["rules.csv", "rules.json", "rules.parquet"])
def test_to_writes_a_file(tmp_path, name):
    done = call("run", "--db", shop_file(tmp_path), *TEN_RULES, "--to", tmp_path / name)
    assert (done.exit_code, done.stdout) == (0, "")
    assert query(":memory:", f"SELECT count(*) FROM '{tmp_path / name}'") == [(10,)]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--min-count", 99], 0, ""),
        (["--min-support", 20], 2, "--min-count"),
        (["--table", "sale"], 2, "Did you mean 'sales'"),
        (["--format", "parquet"], 2, "needs --to"),
        (["--to", "sales.duckdb", "--format", "csv"], 2, "destroy"),
        (["--nonsense"], 2, "No such option"),
    ],
)
def test_exit_status(tmp_path, arguments, status, message):
    done = cli("run", "--db", shop_file(tmp_path), *arguments, cwd=tmp_path)
    assert done.returncode == status
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_a_locked_database_is_no_fault_of_the_options(tmp_path):
    with duckdb.connect(db := shop_file(tmp_path)):
        done = cli("run", "--db", db)
    assert (done.returncode, done.stdout) == (1, "")
    assert "locked" in done.stderr


def test_a_reader_that_stops_early_causes_no_complaint(tmp_path):
    db = shop_file(tmp_path, [list("abcdefghi")])
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    arguments = command("run", "--db", db, "--min-count", 1, "--format", "csv")
    with subprocess.Popen(arguments, **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert b"Error" not in process.stderr.read()


@pytest.mark.slow
def test_names_stay_text_on_a_terminal(tmp_path):
    name = "[red]x[/red]\x1b[41m"
    db = shop_file(tmp_path, [[name, "y"]] * 2 + [["z"]])
    for arguments in (
        ["run"],
        ["rules"],
        ["explain"],
        ["recommend", "y"],
        ["recommend", "y", "--format", "csv"],
        ["rules", "--containing", "w"],
    ):
        written = on_terminal(*arguments, "--db", db)
        assert "\x1b[41m" not in written
        assert "[red]x[/red]\\x1b[41m" in written


def test_names_survive_csv(tmp_path):
    db = shop_file(tmp_path, [HOSTILE] * 2)
    done = cli("run", "--db", db, "--no-rules", "--max-length", 1, "--format", "csv")
    rows = csv.DictReader(io.StringIO(done.stdout))
    assert [json.loads(row["items"]) for row in rows] == [[name] for name in sorted(HOSTILE)]


def test_data_is_utf8_in_any_locale(tmp_path):
    path = shop_file(tmp_path, [["thé", "茶"]] * 2)
    done = cli(
        "run", "--db", path, "--format", "csv", env=os.environ | {"PYTHONIOENCODING": "ascii"}
    )
    assert (done.returncode, "茶" in done.stdout) == (0, True)


@pytest.mark.slow
def test_columns_files_and_arguments_stay_text_on_a_terminal(tmp_path):
    name = "[red]x\x1b[41m"
    file = tmp_path / f"{name}.csv"
    file.write_text(f"order_id,item,{name}\n1,p,a\n1,q,a\n2,p,a\n2,q,a\n3,r,a\n")
    db = shop_file(tmp_path, [[name, "y"]] * 2 + [["z"]])
    columns = ["--basket", "order_id", "--item", "item"]
    for arguments in (
        ["run", "--input", file, *columns, "--by", name],
        ["explain", "--db", db, "--exclude", name, "--sql"],
        ["export", "--db", db, "--exclude", name, "--min-count", 1, "--max-length", 2],
        ["run", "--db", db, "--exclude", "z", "--format", "csv", "--to", "/dev/stdout"],
        ["run", name],
        [f"--{name}"],
    ):
        written = on_terminal(*arguments)
        assert "\x1b[41m" not in written
        assert "[red]x\\x1b[41m" in written or "[red]x\\u001b[41m" in written.lower()


@pytest.mark.slow
def test_a_run_says_when_the_stored_suggestions_are_older(tmp_path):
    db, output = shop_file(tmp_path), tmp_path / "out.duckdb"
    older = "apriori_recommendations is older than these rules"
    for stored, more in [(output, ["--output", output]), (db, [])]:
        run = ["run", "--db", db, "--table", "sales", *more]
        assert older not in call(*run).stdout
        call("recommend", "--db", stored, "--table", "sales", *(more and ["--source", db]))
        assert older in call(*run).stdout
    assert older in repr(sqlapriori.mine(db, table="sales"))
    assert older not in repr(sqlapriori.mine(db, table="sales", prefix="other"))
