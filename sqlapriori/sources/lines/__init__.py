"""Turns rows, read as chosen, into a line for each item of a basket.

first lines -> --where -> layout -> product table -> spellings -> returns -> --items-where
"""

from dataclasses import replace

from ...errors import InputError
from ...options import Options
from ...render import Sql
from ..choose import Choice
from ..names import bins, factors, is_expression, mentioned
from ..rows import Rows
from ..source import Category, Reading, Source
from . import (
    conversions,
    details,
    expressions,
    gaps,
    notices,
    products,
    ranges,
    returns,
    spellings,
    target,
)
from .reshaping import Lines, reshape


def make_lines(
    whole: Rows,
    catalogue: Rows | None,
    choice: Choice,
    given: Options,
    notes: list[str],
    wants_time: bool,
    conditions: tuple[str, ...],
) -> Reading:
    """`whole` are the rows before --where, and `catalogue` is the product table."""
    described = tuple(name for name in given.item if whole.columns and name not in whole.columns)
    if choice.layout == "categorical":
        more = [*bins(given.bin, whole.columns), *filter(None, [given.target])]
        choice = replace(choice, item=tuple(dict.fromkeys([*choice.item, *more])))
    item = described or (() if choice.layout == "lines" else choice.item)
    options = replace(given, layout=choice.layout, basket=choice.basket, item=item)
    quantity = returns.quantity_column(whole, choice, options)
    options = replace(options, quantity=quantity, present=choice.present)

    customer = details.customer(whole, choice, options)
    time = details.time(whole, options) if options.time or wants_time else None
    expressed = [*conditions, *([given.by] if given.by and is_expression(given.by, []) else [])]
    if expressed and not whole.columns and choice.layout != "long":
        raise InputError(f"SQL as --by or --group needs --db in the {choice.layout} layout.")
    used = [each.name for each in (customer, time) if each]  # the columns that each line needs
    used += [name for name in (given.by, given.target) if name]
    used += mentioned(" ".join(expressed), whole.columns)
    used += [n for n in mentioned(given.items_where, whole.columns) if n not in choice.item]

    rows = whole = gaps.fill(whole, choice, options, used, notes)
    if options.where:
        rows = whole.through("lines/where", condition=expressions.typed(whole, options.where))
    ranged, options = ranges.make(rows, choice, options, notes)
    lines = reshape(rows, choice, options, used, ranged)
    if catalogue:
        lines = products.join(lines, catalogue, described, options, notes)
    elif not options.label:
        notes += products.offer(lines, options)
    if options.item_match == "loose" and lines.rows.columns[lines.item] == "text":
        lines, options = spellings.unify(lines, options, notes)
    options = replace(options, category=_narrowest_first(lines, options.category))
    notes += notices.notice(lines, options)

    source = _baskets(lines, options)
    source = returns.leave_out(source, lines, options, notes)
    source = replace(_described(source, lines, options, notes), customer=customer, time=time)
    source = replace(source, conditions=tuple(_expression(lines, each) for each in conditions))
    source = target.add(source, lines, options)
    if options.where:
        lines = reshape(whole, choice, options, used, ranged)
        lines = products.join(lines, catalogue, described, options, None) if catalogue else lines
        source = replace(source, before_where=_baskets(lines, options))
    return Reading(source, options, list(dict.fromkeys(notes)), choice)


def _narrowest_first(lines: Lines, categories: tuple[str, ...]) -> tuple[str, ...]:
    if len(categories) < 2:
        return categories
    columns = lines.rows.identifiers(map(lines.described, categories))
    for counts in lines.rows.fetch("choose/counts", columns=columns, limit=notices.FIRST_LINES):
        distinct = dict(zip(categories, counts[2::2], strict=True))
        return tuple(sorted(categories, key=lambda name: -distinct[name]))
    return categories


def _baskets(lines: Lines, options: Options) -> Source:
    rows, segment = lines.rows, None
    if options.by and is_expression(options.by, [*rows.columns, *lines.aliases]):
        segment = _expression(lines, options.by)
    elif options.by:
        segment = lines.column(lines.own(options.by))
    basket = tuple(map(lines.column, lines.basket))
    return Source(rows.sql, basket, lines.column(lines.item), segment, rereadable=rows.rereadable)


def _expression(lines: Lines, text: str) -> Sql:
    return lines.rows.render("lines/expression", text=expressions.typed(lines.rows, text))


def _described(source: Source, lines: Lines, options: Options, notes: list[str]) -> Source:
    """The source with what the options say of each line's item."""
    rows, literal = lines.rows, lines.rows.runner.dialect.literal
    if lines.condition:
        kept = lines.column(lines.item, expressions.typed(rows, lines.condition))
        source = replace(source, item=kept, rereadable=False)
    amounts = [
        conversions.amount(rows, lines.own(name), name, notes) or lines.column(lines.own(name))
        for name in factors(options.value, [*rows.columns, *lines.aliases])
    ]
    return replace(
        source,
        label=lines.column(lines.described(options.label)) if options.label else None,
        categories=tuple(
            Category(lines.column(lines.described(name)), literal(f"{name}="))
            for name in options.category
        ),
        value=rows.render("lines/amount", factors=amounts) if amounts else None,
    )
