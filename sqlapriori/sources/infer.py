"""Works out the table and the basket and item columns, when there is one sensible reading."""

import shlex
from collections.abc import Mapping

from .. import stored
from ..engines.runner import Kind, Relation, Runner
from ..errors import InputError
from ..options import Options
from ..render import Sql
from .names import BASKET, CUSTOMER, DETAIL, ITEM, says

Columns = tuple[tuple[str, ...], str]  # of the basket, and of the item


def find_table(runner: Runner, options: Options) -> Relation:
    relations = runner.relations()
    results = [
        table
        for prefix in stored.prefixes(runner, relations)
        for table in stored.named(relations, prefix).values()
    ]
    tables = [each for each in relations if each not in results]
    if not tables:
        raise InputError("There is no table to mine. Give --db with one in it, or --input FILE.")
    if len(tables) == 1:
        return tables[0]
    likely = [table for table in tables if _holds_baskets(runner, table, options)]
    if len(likely) == 1:
        return likely[0]
    raise _choices("table", [["--table", table.shown] for table in likely or tables])


def find_columns(runner: Runner, rows: Sql, kinds: Mapping[str, Kind], given: Options) -> Columns:
    readings = _readings(runner, rows, kinds, given, by_name_only=False)
    if len(readings) == 1 and (given.basket or not says(CUSTOMER, readings[0][0][0])):
        return readings[0]
    if not readings:
        names = ", ".join(map(repr, kinds))
        raise InputError(f"Name the columns with --basket COL and --item COL. They are: {names}.")
    pasted = [
        [*(word for column in basket for word in ("--basket", column)), "--item", item]
        for basket, item in readings
    ]
    raise _choices("basket and item columns", pasted)


def _holds_baskets(runner: Runner, table: Relation, options: Options) -> bool:
    try:
        kinds = runner.columns(table.sql)
    except InputError:
        return False  # a view that no longer binds
    known = {name.casefold() for name in kinds}
    own = options.basket + (() if options.items_table else options.item)
    if not all(name.casefold() in known for name in own):
        return False
    return bool(_readings(runner, table.sql, kinds, options, by_name_only=True))


def _readings(
    runner: Runner, rows: Sql, kinds: Mapping[str, Kind], given: Options, by_name_only: bool
) -> list[Columns]:
    taken = {*given.basket, *given.item, given.by, given.value, *given.category}
    usable = [
        name
        for name, kind in kinds.items()
        if kind not in ("list", "nested", "boolean") and name not in taken
    ]
    baskets = [] if given.basket else [name for name in usable if says(BASKET, name)]
    items = [] if given.item else [name for name in usable if says(ITEM, name)]
    items = [name for name in items if name != given.label] or items
    baskets = [name for name in baskets if not says(CUSTOMER, name) or "order" in name.lower()]
    distinct = _distinct_shares(runner, rows, usable) if len(usable) > 1 or by_name_only else {}

    def repeating(names: list[str]) -> list[str]:
        """A column with a new value in every row numbers the rows."""
        return [name for name in names if distinct.get(name, 0) < 1]

    baskets = repeating(baskets) or ([] if by_name_only else baskets)
    items = repeating(items) or items
    if not by_name_only:
        rest = [name for name in usable if name not in baskets + items and kinds[name] != "float"]
        plain = [name for name in rest if not says(DETAIL, name) and kinds[name] != "time"]
        customers = [name for name in plain if says(CUSTOMER, name)]
        plain = [name for name in plain if name not in customers]
        plain = repeating(plain) or plain
        if not (baskets or items or given.basket or given.item) and len(plain) == 2:
            # Ids are numbers, and there are more of them than names.
            ids, names = sorted(plain, key=lambda name: kinds[name] == "text")
            if kinds[ids] != kinds[names] == "text" and distinct[ids] > distinct[names]:
                baskets, items = [ids], [names]
        items = items or plain
        if not (baskets or given.basket):
            dates = [name for name in rest if kinds[name] == "time" or "date" in name.lower()]
            visits = [(customer, date) for customer in customers for date in dates]
            singles = [(name,) for name in plain + customers]
            return _pairs([*visits, *singles], list(given.item) or items)
    return _pairs(
        [given.basket] if given.basket else [(name,) for name in baskets], list(given.item) or items
    )


def _pairs(baskets: list[tuple[str, ...]], items: list[str]) -> list[Columns]:
    return [(basket, item) for basket in baskets for item in items if item not in basket]


def _distinct_shares(runner: Runner, rows: Sql, names: list[str]) -> dict[str, float]:
    """For each column, its distinct values as a share of a sample's rows."""
    if not names:
        return {}
    columns = [runner.dialect.identifier(name) for name in names]
    [(total, *counts)] = runner.fetch("input/distinct_counts", rows=rows, columns=columns)
    return {name: count / max(total, 1) for name, count in zip(names, counts, strict=True)}


def _choices(what: str, readings: list[list[str]]) -> InputError:
    listed = "".join(f"\n  {shlex.join(words)}" for words in readings[:12])
    return InputError(f"Say which {what} to mine. Add one of these:{listed}")
