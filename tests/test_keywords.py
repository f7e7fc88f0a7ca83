"""Editors, type checkers and `help` know each call's options."""

import inspect
import re
import subprocess
import sys
from fractions import Fraction

import pytest
from helpers import ROOT, TEXTBOOK

import sqlapriori
from sqlapriori import Result
from sqlapriori.analyses import ANALYSES
from sqlapriori.cli import main
from sqlapriori.config import NOT_FOR
from sqlapriori.options import PARSERS

CALLS = {
    "run": sqlapriori.mine,
    "rules": Result.find_rules,
    "itemsets": Result.find_itemsets,
    **{
        name: getattr(sqlapriori, name)
        for name in ["explain", "evaluate", "export", "recommend", *ANALYSES]
    },
}


def keywords(call):
    return inspect.signature(call).parameters


def test_mine_shows_its_options_with_their_defaults_and_help():
    shown = keywords(sqlapriori.mine)
    assert shown["min_support"].default is None
    assert shown["min_support"].kind is inspect.Parameter.KEYWORD_ONLY
    assert (shown["min_confidence"].default, shown["prefix"].default) == (
        Fraction(1, 10),
        "apriori",
    )
    assert "min_support: Least share of baskets" in sqlapriori.mine.__doc__
    assert "min_support" not in sqlapriori.related.__doc__


def test_no_public_call_hides_keywords():
    public = [getattr(sqlapriori, name) for name in sqlapriori.__all__]
    methods = [each for kind in public if inspect.isclass(kind) for each in vars(kind).values()]
    for call in filter(inspect.isfunction, public + methods):
        kinds = {each.kind for each in keywords(call).values()}
        assert call.__name__[0] == "_" or inspect.Parameter.VAR_KEYWORD not in kinds, call


@pytest.mark.parametrize("command", ["run", "explain", "evaluate", "export", *ANALYSES])
def test_a_call_shows_just_the_options_that_it_takes(command):
    taken = ANALYSES[command].taken if command in ANALYSES else PARSERS
    refused = {*NOT_FOR.get(command, ()), *["input", "encoding"] * (command == "export")}
    assert keywords(CALLS[command]).keys() & PARSERS.keys() == set(taken) - refused


@pytest.mark.parametrize("command", CALLS)
def test_a_call_has_the_options_of_its_command(command):
    options = [each for each in main.commands[command].params if each.name != "sql"]
    if command in ("rules", "itemsets"):  # where the result is, and where the rows go
        others = {"db", "prefix", "baskets", "source", "format", "to", "force"}
        assert set(keywords(CALLS[command])) - {"self"} == {each.name for each in options} - others
    else:
        shown = {each.name for each in options if not getattr(each, "hidden", False)}
        assert shown <= set(keywords(CALLS[command]))


@pytest.mark.parametrize("call", [sqlapriori.mine, sqlapriori.explain, sqlapriori.substitutes])
def test_the_defaults_that_are_shown_change_nothing(call):
    defaults = {name: each.default for name, each in keywords(call).items() if name != "db"}
    assert str(call(TEXTBOOK, **defaults)) == str(call(TEXTBOOK))


SCRIPT = """\
from pathlib import Path
import sqlapriori
result = sqlapriori.mine("a.duckdb", min_support="1%", basket=["a", "b"], config=Path("a.toml"))
sqlapriori.mine([["milk"]], **result.options)
result.find_rules(min_lift=2, max_p_value=0.01, containing=7, limit=5)
sqlapriori.export(job="compare", group="a = 1", dialect="postgres", min_count=2)
sqlapriori.mine("a.duckdb", min_suport=0.01)  # wrong
sqlapriori.mine("a.duckdb", layout="wide")  # wrong
sqlapriori.related("a.duckdb", min_lift=2)  # wrong
result.find_itemsets(min_lift=2)  # wrong
result.score(tabel="carts")  # wrong
"""


@pytest.mark.slow
def test_mypy_flags_a_wrong_keyword_in_a_users_file(tmp_path):
    pytest.importorskip("mypy")
    (script := tmp_path / "script.py").write_text(SCRIPT)
    command = [sys.executable, "-m", "mypy", script]  # from ROOT, to share the project's cache
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    flagged = {int(line) for line in re.findall(r"script\.py:(\d+): error", done.stdout)}
    lines = enumerate(SCRIPT.split("\n"), 1)
    assert flagged == {number for number, line in lines if "# wrong" in line}, done.stdout
    assert 'Unexpected keyword argument "min_suport"' in done.stdout
