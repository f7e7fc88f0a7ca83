"""Turns whatever the user has into rows of baskets and items, in three steps.

open     a table, query, file or frame becomes rows with typed columns
choose   a profile of the columns tells the layout, the basket and the item
lines    the rows become one line for each item of a basket
"""

from dataclasses import replace
from typing import Any

from ..engines.runner import Runner
from ..errors import InputError
from ..options import Options
from .choose import choose
from .lines import make_lines
from .names import factors, find, is_expression, match
from .open import open_products, open_source, tables
from .rows import Rows, need_duckdb
from .source import Reading, Source

__all__ = ["Reading", "Rows", "Source", "match", "need_duckdb", "read", "tables"]


def read(runner: Runner, options: Options, data: Any = None, wants_time: bool = False) -> Reading:
    """`data` is a frame or a list of baskets, to be read in place of a table.

    With `wants_time`, a plainly named column of dates stands in for --time.
    """
    notes: list[str] = []
    if options.item_match == "loose":
        need_duckdb(runner, "--item-match loose", "Tidy the names in a --query instead.")
    rows, options = open_source(runner, options, data, notes)
    products = open_products(runner, options, notes)
    options = _as_the_tables_spell(options, rows, products)
    choice = choose(rows, options, notes)
    return make_lines(rows, products, choice, options, notes, wants_time)


def _as_the_tables_spell(options: Options, rows: Rows, products: Rows | None) -> Options:
    """The options with each column's name as its table has it."""
    described = products.columns if products else {}
    known = [*rows.columns, *described]

    def own(name: str) -> str:
        return match("column", name, rows.columns)

    def either(name: str, first: Any = rows.columns) -> str:
        return name if name in first else find(name, first) or match("column", name, known)

    by = options.by
    options = replace(
        options,
        basket=tuple(map(own, options.basket)),
        item=tuple(map(either, options.item)),
        by=by if not by or is_expression(by, known) else either(by),
        value="*".join(map(either, factors(options.value, known))) or None,
        label=options.label and either(options.label, described),
        category=tuple(either(name, described) for name in options.category),
        quantity=options.quantity and own(options.quantity),
        customer=options.customer and own(options.customer),
        time=options.time and own(options.time),
        target=options.target and own(options.target),
    )
    for name in set(options.item) & set(options.basket):
        raise InputError(f"{name!r} cannot be both --basket and --item.")
    return options
