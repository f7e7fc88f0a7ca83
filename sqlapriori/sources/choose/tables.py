"""Chooses among a database's tables."""

from ...engines import stored
from ...engines.runner import Relation, Runner
from ...errors import InputError
from ...options import Options
from ...wording import choices
from ..names import ITEM, as_spelled, says
from ..open.tables import of_table
from . import rank
from .profile import profile


def likeliest(runner: Runner, options: Options) -> str:
    """The only table there is, or the only one that looks as if it holds baskets."""
    if not runner.live:
        raise InputError("Name the table to mine with --table NAME.")
    relations = runner.relations()
    ours = stored.all_ours(runner, relations)
    tables = [each for each in relations if each not in ours]
    if not tables:
        raise InputError("There is no table to mine. Give --db with one in it, or --input FILE.")
    tables = [each for each in tables if each.shown != options.items_table] or tables
    fits = [_fit(runner, table, options) if tables[1:] else 0 for table in tables]
    best = [table.shown for table, fit in zip(tables, fits, strict=True) if fit == max(fits)]
    if len(best) > 1:
        raise choices("which table to mine", [["--table", name] for name in best])
    return best[0]


def _fit(runner: Runner, table: Relation, options: Options) -> float:
    try:
        rows = of_table(runner, table)
        own = Options(basket=options.basket, item=() if options.items_table else options.item)
        own = as_spelled(own, rows.columns, {})
    except InputError:  # it lacks a column, or is a view that no longer binds
        return 0
    if options.layout not in (None, "long", "list") or (own.basket and own.item):
        return bool(own.basket or own.item)
    items = [name.lower() for name in rows.columns if says(ITEM, name) or name in own.item]
    readings = rank(profile(rows, own), own) if items else []
    # Payments and notes have a description too.
    return max(
        (each.fit - (items == ["description"]) for each in readings if each.fit > 2), default=0
    )
