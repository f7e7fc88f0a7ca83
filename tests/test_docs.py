"""The manual's examples run, its SQL is the real SQL, and nothing is missing from it."""

import re
import shlex
import subprocess
import sys

import pytest
from helpers import ROOT, TEXTBOOK, cli, shop

import sqlapriori
from sqlapriori.cli import main
from sqlapriori.engines.duck import DuckDBRunner
from sqlapriori.options import DEFAULT_MEASURES, EXTRA_MEASURES

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return next(each for each in PAGES if each.stem == name).read_text(encoding="utf-8")


def blocks(name):
    return re.findall(r"^```(\w*)\n(.*?)^```", page(name), re.M | re.S)


def marked(name):
    """The blocks that follow a comment, by its text."""
    return dict(re.findall(r"<!-- (\w+) -->\n```\w*\n(.*?)\n?```", page(name), re.S))


def mentions(text, name):
    return re.search(rf"`[\w.]*{re.escape(name)}(?![\w-])", text)


@pytest.mark.parametrize("name", ["README", "first-analysis", "reference", "results"])
@pytest.mark.slow
def test_examples_run(name, tmp_path):
    if name != "first-analysis":  # which begins by making the shop
        sqlapriori.mine(sqlapriori.make_demo(tmp_path / "sales.duckdb"))
    examples = [(language, text) for language, text in blocks(name) if language not in ("", "text")]
    assert examples
    for language, text in examples:
        if language == "sql":
            text = f"import duckdb; assert duckdb.connect('sales.duckdb').sql({text!r}).fetchall()"
        if language == "sh":
            for line in text.replace("\\\n", "").splitlines():
                done = cli(*shlex.split(line, comments=True)[1:], cwd=tmp_path)
                assert done.returncode == 0, (line, done.stderr)
        else:
            subprocess.run([sys.executable, "-c", text], cwd=tmp_path, check=True)


def test_readme_shows_real_output(tmp_path):
    assert " ".join(marked("README")["demo"].split()) in " ".join(
        cli("demo", cwd=tmp_path).stdout.split()
    )


def test_algorithm_page_shows_real_sql(monkeypatch):
    statements, execute = [], DuckDBRunner.execute

    def recording(runner, statement):
        statements.append(statement.text.replace("sqlapriori_work_", ""))
        return execute(runner, statement)

    monkeypatch.setattr(DuckDBRunner, "execute", recording)
    sqlapriori.mine(shop(TEXTBOOK), min_count=2, plan="joins", max_length=3)
    shown = marked("algorithm")
    assert len(shown) == 2
    for table, select in shown.items():
        assert f"CREATE TEMP TABLE {table} AS\n{select}" in statements


def test_every_command_option_and_call_is_documented():
    names = [*sqlapriori.__all__, *vars(sqlapriori.Result)]
    for name, command in main.commands.items():
        options = [each for each in command.params if not getattr(each, "hidden", False)]
        names += [name, *(flag for each in options for flag in each.opts if flag[:2] == "--")]
    assert [
        name for name in names if name[0] != "_" and not mentions(page("reference"), name)
    ] == []
    measures = DEFAULT_MEASURES + EXTRA_MEASURES
    assert [name for name in measures if not mentions(page("measures"), name)] == []


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.stem)
def test_links_lead_somewhere(path):
    links = re.findall(r"\]\((?!https?:)([^)#]+)", path.read_text(encoding="utf-8"))
    assert [link for link in links if not (path.parent / link).exists()] == []
