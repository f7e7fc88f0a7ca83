"""The table, view or query to mine."""

from ...engines import stored
from ...engines.runner import Relation, Runner
from ...errors import InputError
from ...options import Options
from ...render import Sql
from ...wording import choices
from ..choose.sample import Sample
from ..names import BASKET, ITEM, find, match, says
from ..rows import Rows


def of_query(runner: Runner, query: str) -> Rows:
    return Rows.of(runner, Sql(f"(\n{query.strip().rstrip(';')}\n)"))


def of_table(runner: Runner, table: Relation) -> Rows:
    local = runner.dialect.name == "duckdb" and not table.is_view
    return Rows.of(
        runner, table.sql, local=local, rereadable=runner.source_is_locked and not table.is_view
    )


def named(runner: Runner, name: str) -> Relation:
    """The table with this literal name, else the one it names with a schema."""
    if not runner.live:
        return Relation("", name, runner.dialect.identifier(*name.split(".")))
    relations = runner.relations()
    known = {f"{each.schema}.{each.name}": each for each in relations if "." in name}
    known |= {each.shown: each for each in relations if not each.in_default_schema}
    known |= {each.name: each for each in relations if each.in_default_schema}
    if "." in name and not find(name, known) and (elsewhere := runner.lookup(name)):
        return elsewhere
    return known[match("table", name, known)]


def likeliest(runner: Runner, options: Options) -> Relation:
    """The only table there is, or the only one that looks as if it holds baskets."""
    if not runner.live:
        raise InputError("Name the table to mine with --table NAME.")
    relations = runner.relations()
    ours = stored.all_ours(runner, relations)
    tables = [each for each in relations if each not in ours]
    if not tables:
        raise InputError("There is no table to mine. Give --db with one in it, or --input FILE.")
    tables = [each for each in tables if each.shown != options.items_table] or tables
    if len(tables) > 1:
        marks = [_promise(runner, table, options) for table in tables]
        best = max(marks)
        tables = [table for table, mark in zip(tables, marks, strict=True) if mark == best]
    if len(tables) > 1:
        raise choices("which table to mine", [["--table", table.shown] for table in tables])
    return tables[0]


def _promise(runner: Runner, table: Relation, options: Options) -> int:
    """How much the table looks like the baskets that the options describe, from 0 to 2."""
    try:
        rows = of_table(runner, table)
    except InputError:
        return 0  # a view that no longer binds
    columns = rows.columns
    own = options.basket + (() if options.items_table else options.item)
    if not all(find(name, columns) for name in own):
        return 0
    if options.layout not in (None, "long", "list") or (options.basket and options.item):
        return 1 if own else 0
    items = [name for name in columns if says(ITEM, name) or find(name, options.item)]
    if any(columns[name] == "list" for name in items):
        return 2
    baskets = [find(name, columns) for name in options.basket] or [
        name for name in columns if says(BASKET, name)
    ]
    sample = Sample(runner, rows)
    if not items or all(name is None or sample.is_unique(name) for name in baskets):
        return 0
    # Payments and notes have a description too.
    return 1 if [name.lower() for name in items] == ["description"] else 2
