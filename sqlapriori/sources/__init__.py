"""Turns whatever the user has into rows of baskets and items.

table, query, file or frame -> --where -> layout -> product table -> spellings -> --items-where
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

from ..engines.runner import Runner
from ..errors import InputError
from ..options import Options, flag
from ..render import Sql
from . import conversions, files, frames, infer, layouts, notices, products, spellings, tables
from .layouts import Long
from .names import factors, find, match, mentioned
from .rows import Rows, Sample, need_duckdb
from .source import Category, Reading, Source

__all__ = ["Reading", "Source", "read"]


def read(runner: Runner, options: Options, data: Any = None) -> Reading:
    """`data` is a frame or a list of baskets, to be read in place of a table."""
    notes: list[str] = []
    if options.item_match == "loose":
        need_duckdb(runner, "--item-match loose", "Tidy the names in a --query instead.")
    whole, options = _origin(runner, options, data, notes)
    catalogue = _catalogue(runner, options, notes)
    options = _with_known_names(options, whole, catalogue)
    described = tuple(name for name in options.item if whole.columns and name not in whole.columns)
    sample = Sample(runner, whole)
    options = infer.complete(sample, options, notes)
    rows = conversions.where(runner, whole, options.where) if options.where else whole
    long = layouts.lengthen(sample, rows, options)
    if options.layout == "lines" or described:
        options = replace(options, item=described)  # the column of a file's lines is our own
    if catalogue:
        long = products.join(runner, long, catalogue, next(iter(described), None), options, notes)
    if options.item_match == "loose" and long.rows.columns[long.item] == "text":
        long, options = spellings.unify(runner, long, options, notes)
    options = replace(options, category=_narrowest_first(runner, long, options.category))
    source = _source(runner, long, options, notes)
    if runner.live:
        notes += notices.notice(runner, source, long, options)
    return Reading(source, options, list(dict.fromkeys(notes)))


def _origin(runner: Runner, options: Options, data: Any, notes: list[str]) -> tuple[Rows, Options]:
    if options.input and data is None:
        duck = need_duckdb(runner, "--input", "Load the file into a table, and give --table.")
        rows, options = files.load(duck, options, notes)
    elif data is not None:
        for name in filter(vars(options).get, ("table", "query", "input")):
            raise InputError(f"The data to mine is given already: drop {flag(name)}.")
        rows = frames.load(need_duckdb(runner, "A data frame", ""), data, options)
    elif options.query:
        rows = tables.of_query(runner, options.query)
    else:
        table = tables.named(runner, options.table) if options.table else None
        table = table or tables.likeliest(runner, options)
        rows, options = tables.of_table(runner, table), replace(options, table=table.shown)
    if options.layout == "lines" and "list" not in rows.columns.values():
        raise InputError("--layout lines is for a text file. For a column of lists, use list.")
    return rows, options


def _catalogue(runner: Runner, options: Options, notes: list[str]) -> Rows | None:
    """The product table, which may be a file."""
    name = options.items_table
    if not name:
        if options.items_key:
            raise InputError("--items-key is the key of a product table. Add --items-table NAME.")
        return None
    is_file = files.SUFFIXES.fullmatch(name) or Path(name).expanduser().is_file()
    if not is_file or find(name, [each.shown for each in runner.relations()]):
        return tables.of_table(runner, tables.named(runner, name))
    duck = need_duckdb(runner, "A file as --items-table", "Load it into a table.")
    known = (options.items_key,) if options.items_key else ()
    as_table = replace(options, table=None, query=None, input=name, layout="long", item=known)
    return files.load(duck, replace(as_table, basket=(), items_table=None), notes)[0]


def _with_known_names(options: Options, rows: Rows, catalogue: Rows | None) -> Options:
    """The options with each column spelled as its table spells it."""
    described = catalogue.columns if catalogue else {}

    def column(name: str, first: Any = rows.columns) -> str:
        if name in first:
            return name
        return find(name, first) or match("column", name, {**rows.columns, **described})

    options = replace(
        options,
        basket=tuple(match("column", name, rows.columns) for name in options.basket),
        item=tuple(map(column, options.item)),
        by=options.by and column(options.by),
        value="*".join(map(column, factors(options.value, [*rows.columns, *described]))) or None,
        label=options.label and column(options.label, described),
        category=tuple(column(name, described) for name in options.category),
    )
    for name in set(options.item) & set(options.basket):
        raise InputError(f"{name!r} cannot be both --basket and --item.")
    return options


def _narrowest_first(runner: Runner, long: Long, categories: tuple[str, ...]) -> tuple[str, ...]:
    if len(categories) < 2:
        return categories
    distinct = Sample(runner, long.rows).distinct(list(map(long.named, categories)))
    return tuple(sorted(categories, key=lambda name: -distinct[long.named(name)]))


def _source(runner: Runner, long: Long, options: Options, notes: list[str]) -> Source:
    dialect, rows, whole, condition = runner.dialect, long.rows, long.whole, long.condition
    if condition and rows.untyped & set(mentioned(condition, rows.columns)):
        rows, whole = (conversions.where(runner, each, condition, True) for each in (rows, whole))
        condition = conversions.KEPT

    def column(name: str, condition: str | None = None) -> Sql:
        return dialect.render(
            "input/column",
            column=dialect.identifier(name),
            is_float=rows.columns.get(name) == "float",
            condition=Sql(condition) if condition else None,
        )

    def own_first(name: str) -> str:
        return name if name in rows.columns else long.named(name)

    amounts = [
        conversions.amount(runner, long.rows, own_first(name), name, notes)
        or column(own_first(name))
        for name in factors(options.value, [*rows.columns, *long.aliases])
    ]
    return Source(
        rows=rows.sql,
        basket=tuple(map(column, long.basket)),
        item=column(long.item, condition),
        segment=column(own_first(options.by)) if options.by else None,
        label=column(long.named(options.label)) if options.label else None,
        categories=tuple(
            Category(column(long.named(name)), dialect.literal(f"{name}="))
            for name in options.category
        ),
        value=Sql(" * ".join(map(str, amounts))) if amounts else None,
        before_where=whole.sql if options.where else None,
        steady=rows.steady and not condition,
    )
