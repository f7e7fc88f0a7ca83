"""--config, and repeating a run from its options."""

import re

import pandas as pd
import pytest
from helpers import TEXTBOOK, rules_of, shop_file
from uses import COLUMNS, call, full_shop

import sqlapriori

JOB = """
db = "sales.duckdb"
query = "FROM sales WHERE order_id > 0"
top = 5
min_confidence = 0.6
exclude = ["I4"]
prefix = "nightly"
to = "rules.csv"

[evaluate]
holdout = "50%"
to = "scores.json"
"""


@pytest.fixture
def job(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shop_file(tmp_path)
    (file := tmp_path / "job.toml").write_text(JOB, "utf-8-sig")
    return file


def stored():
    return sqlapriori.load("sales.duckdb", prefix="nightly")


def test_one_file_serves_every_command(job):
    assert call("run", "--config", job).exit_code == 0
    assert (stored().run["baskets"], stored().options.exclude) == (8, ("I4",))
    rules = job.with_name("rules.csv").read_text()
    for arguments, said in [
        (["explain"], "Mined 8 baskets"),
        (["evaluate"], "held out 4"),
        (["export", "--max-length", 2], "nightly_rules"),
        (["recommend"], "as nightly_recommendations"),
        (["recommend", "I1"], ""),
    ]:
        done = call(*arguments, "--config", job)
        assert (done.exit_code, said in done.output) == (0, True), done.output
    assert job.with_name("rules.csv").read_text() == rules
    assert job.with_name("scores.json").exists()


def test_the_command_line_wins_over_a_rival_too(job):
    given = ["--table", "sales", "--min-support", "20%", "--exclude", "I5", "--format", "json"]
    assert call("run", "--config", job, *given).stdout.startswith("[")
    options = stored().options
    assert (options.query, options.top, options.exclude, options.to) == (None, None, ("I5",), None)
    assert float(options.min_confidence) == 0.6


def test_python_takes_the_file(job):
    result = sqlapriori.mine(config=job, min_support=0.2, top=None)
    assert (result.run["baskets"], result.options.top) == (8, None)
    assert sqlapriori.mine(None, config=job).options.top == 5
    assert sqlapriori.evaluate(config=job).figures["rules"]["held_out_baskets"] == 4
    assert sqlapriori.explain("sales.duckdb", config=job).result.run["baskets"] == 8
    assert "nightly_rules" in sqlapriori.export(config=job, max_length=2)
    assert result.score(config=job).fetchall()
    assert job.with_name("rules.csv").read_text().startswith("antecedent")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("min-support = 0.1", "Did you mean 'min_support'"),
        ("min_support = 1%", "line 1"),
        ("min_support = 20", "--min-count"),
        ("holdout = 0.5", "[evaluate]"),
        ("[options]\ntop = 5", "no option 'options'"),
        ("db = 7", "give some text"),
        ("no_rules = 'no'", "True or False"),
        (None, "No such file"),
    ],
)
def test_a_wrong_file_is_named(job, text, said):
    job.write_text(text) if text else job.unlink()
    done = call("run", "--config", job)
    assert (done.exit_code, said in done.stderr) == (2, True), done.stderr


def repeats(db, **options):
    first = sqlapriori.mine(db, **options)
    second = sqlapriori.mine(db, **first.options)
    assert dict(second.options) == dict(first.options)
    assert second.find_rules().fetchall() == first.find_rules().fetchall() != []
    return first


def test_options_repeat_a_run():
    more = {"by": "store", "label": "title", "category": "aisle", "value": "amount"}
    repeats(full_shop(1)[0], **COLUMNS, **more, min_support=1 / 7, min_lift=0, measures="all")


@pytest.mark.parametrize(
    "data",
    [
        TEXTBOOK,
        pd.DataFrame({"order_id": range(9), "items": TEXTBOOK}),
        pd.DataFrame({"order_id": range(9), "item": TEXTBOOK}).explode("item"),
        pd.DataFrame([{f"I{n}": f"I{n}" in each for n in range(1, 6)} for each in TEXTBOOK]),
    ],
)
@pytest.mark.slow
def test_options_repeat_a_run_on_data(data):
    repeats(data)


@pytest.mark.parametrize("name", ["lines.txt", "lines*.txt"])
def test_options_repeat_a_run_on_files(tmp_path, name):
    for file in ("lines.txt", "lines2.txt"):
        (tmp_path / file).write_text("".join(",".join(each) + "\n" for each in TEXTBOOK))
    repeats(None, input=tmp_path / name)


def test_a_repeat_writes_no_file_and_leaves_the_source_alone(tmp_path):
    db, file, output = shop_file(tmp_path), tmp_path / "r.csv", tmp_path / "out.duckdb"
    before = db.read_bytes()
    first = sqlapriori.mine(db, to=file, force=True, output=output)
    file.write_text("my notes")
    second = sqlapriori.mine(db, **sqlapriori.load(output).options)
    assert (file.read_text(), db.read_bytes()) == ("my notes", before)
    assert (first.options.to, rules_of(second.rules)) == (str(file), rules_of(first.rules))


def test_help_lists_only_what_a_command_takes():
    def listed(command):
        return set(re.findall(r"^  (--[\w-]+)", call(command, "--help").stdout, re.M))

    assert listed("run") - listed("export") == {"--input", "--encoding", "--output", "--format"}
    assert not listed("explain") & {"--to", "--force", "--prefix"}
