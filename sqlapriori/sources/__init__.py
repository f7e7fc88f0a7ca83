"""Turns whatever the user has into rows of baskets and items.

table, query, file or frame -> --where -> layout -> product table -> spellings -> --items-where
"""

from dataclasses import replace
from typing import Any

from ..engines.runner import Runner
from ..errors import InputError
from ..options import Options
from ..render import Sql
from . import infer, layouts, products, tables
from .layouts import Long
from .names import match
from .rows import Rows, Sample
from .source import Category, Reading, Source

__all__ = ["Reading", "Source", "read"]


def read(runner: Runner, options: Options, frame: Any = None) -> Reading:
    notes: list[str] = []
    if options.input or options.layout == "lines" or options.item_match == "loose":
        raise InputError("Not yet.")
    if options.query:
        whole = tables.of_query(runner, options.query)
    else:
        table = (
            tables.named(runner, options.table)
            if options.table
            else tables.likeliest(runner, options)
        )
        whole, options = tables.of_table(runner, table), replace(options, table=table.shown)
    catalogue = None
    if options.items_table:
        catalogue = tables.of_table(runner, tables.named(runner, options.items_table))
    options = _with_known_names(options, whole, catalogue)
    options = infer.complete(Sample(runner, whole), options, notes)
    rows = whole
    if options.where:
        rows = whole.through(
            runner.dialect.render("input/where", rows=whole.sql, condition=Sql(options.where))
        )
    long = layouts.lengthen(Sample(runner, rows), whole, options)
    if catalogue:
        long = products.join(runner, long, catalogue, options, notes)
    if len(options.category) > 1:
        names = {name: long.named(name) for name in options.category}
        distinct = Sample(runner, long.rows).distinct(list(names.values()))
        ordered = sorted(names, key=lambda name: -distinct[names[name]])
        options = replace(options, category=tuple(ordered))
    return Reading(_source(runner, long, options), options, notes)


def _with_known_names(options: Options, rows: Rows, catalogue: Rows | None) -> Options:
    """The options with each column spelled as its table spells it."""
    known = {**(catalogue.columns if catalogue else {}), **rows.columns}

    def column(name: str | None) -> str | None:
        return name and match("column", name, known)

    options = replace(
        options,
        basket=tuple(match("column", name, rows.columns) for name in options.basket),
        item=tuple(match("column", name, known) for name in options.item),
        category=tuple(match("column", name, known) for name in options.category),
        label=column(options.label),
        by=column(options.by),
        value=column(options.value),
    )
    for name in set(options.item) & set(options.basket):
        raise InputError(f"{name!r} cannot be both --basket and --item.")
    return options


def _source(runner: Runner, long: Long, options: Options) -> Source:
    dialect, kinds = runner.dialect, long.rows.columns

    def column(name: str, condition: str | None = None) -> Sql:
        return dialect.render(
            "input/column",
            column=dialect.identifier(name),
            is_float=kinds.get(name) == "float",
            condition=Sql(condition) if condition else None,
        )

    def described(name: str | None) -> Sql | None:
        return column(long.named(name)) if name else None

    return Source(
        rows=long.rows.sql,
        basket=tuple(map(column, long.basket)),
        item=column(long.item, long.condition),
        segment=described(options.by),
        label=described(options.label),
        categories=tuple(
            Category(column(long.named(name)), dialect.literal(f"{name}="))
            for name in options.category
        ),
        value=described(options.value),
        before_where=long.whole.sql if options.where else None,
        steady=long.rows.steady and not options.items_where,
    )
