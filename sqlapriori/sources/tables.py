"""Which of a database's tables is meant."""

from ..columns.names import ITEM, as_spelled, find, match, says
from ..columns.rows import Rows
from ..engines import stored
from ..engines.runner import Relation, Runner
from ..errors import InputError
from ..options import Options
from ..wording import choices
from .choose import SURE, profile, rank


def named(runner: Runner, name: str, relations: list[Relation] | None = None) -> Relation:
    """The table with this literal name, else the one it names with a schema."""
    if not runner.live:
        return Relation("", name, runner.dialect.identifier(*name.split(".")))
    relations = relations or runner.relations()
    known = {f"{each.schema}.{each.name}": each for each in relations if "." in name}
    known |= {each.shown: each for each in relations if not each.in_default_schema}
    known |= {each.name: each for each in relations if each.in_default_schema}
    elsewhere = "." in name and not find(name, known) and runner.lookup(name)
    return elsewhere or known[match("table", name, known)]


def meant(runner: Runner, options: Options, relations: list[Relation]) -> Relation:
    """That of --table, else the only one there is, or the only one that seems to hold baskets."""
    if options.table:
        return named(runner, options.table, relations)
    if not runner.live:
        raise InputError("Name the table to mine with --table NAME.")
    ours = stored.all_ours(runner, relations)
    tables = [each for each in relations if each not in ours]
    if not tables:
        raise InputError("There is no table to mine. Give --db with one in it, or --input FILE.")
    tables = [each for each in tables if each.shown != options.items_table] or tables
    fits = [tables[1:] != [] and _holds_baskets(runner, table, options) for table in tables]
    best = [table for table, fit in zip(tables, fits, strict=True) if fit == max(fits)]
    if len(best) > 1:
        raise choices("which table to mine", [["--table", each.shown] for each in best])
    return best[0]


def _holds_baskets(runner: Runner, table: Relation, options: Options) -> int:
    """How surely it does."""
    own = Options(basket=options.basket, item=() if options.items_table else options.item)
    try:
        rows = Rows.of_table(runner, table)
        own = as_spelled(own, rows.columns, {})
    except InputError:  # it lacks a column, or is a view that no longer binds
        return 0
    if options.layout not in (None, "long", "list") or (own.basket and own.item):
        return bool(own.basket or own.item)
    items = [name.lower() for name in rows.columns if says(ITEM, name) or name in own.item]
    if not (items and any(each.fit == SURE for each in rank(profile(rows, own)))):
        return 0
    return 1 if items == ["description"] else 2  # payments and notes have a description too
