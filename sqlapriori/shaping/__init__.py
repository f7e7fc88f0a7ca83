"""Applies a run's options to lines of baskets and items, whatever they were read from.

product table -> spellings -> notices -> returns -> --items-where, --label, --value -> --target
"""

from dataclasses import replace

from ..columns import conversions, expressions
from ..columns.names import factors, is_expression
from ..options import Options
from ..render import Sql
from . import notices, products, returns, spellings, target
from .source import Category, Lines, Request, Source

__all__ = ["Lines", "Request", "Source", "baskets", "shape"]


def shape(lines: Lines, request: Request) -> tuple[Source, Options]:
    """The source to mine, and the options with all that was worked out."""
    if request.products:
        lines = products.join(lines, request.products)
    elif not lines.options.label:
        products.offer(lines, request.tables)
    if lines.options.item_match == "loose" and lines.rows.columns[lines.item] == "text":
        lines = spellings.unify(lines)
    lines = replace(lines, options=replace(lines.options, category=_narrowest_first(lines)))
    notices.notice(lines)
    source = _described(returns.leave_out(_baskets(lines), lines), lines)
    source = replace(source, conditions=tuple(_expression(lines, c) for c in request.conditions))
    return target.add(source, lines), lines.options


def baskets(lines: Lines, request: Request) -> Source:
    """A source that is good only for counting its baskets."""
    return _baskets(products.join(lines, request.products, False) if request.products else lines)


def _narrowest_first(lines: Lines) -> tuple[str, ...]:
    names = lines.options.category
    counts = (
        lines.rows.counts(map(lines.described, names), notices.FIRST_LINES) if names[1:] else {}
    )
    if not counts:
        return names
    return tuple(sorted(names, key=lambda name: -counts[lines.described(name)].distinct))


def _baskets(lines: Lines) -> Source:
    rows, by, segment = lines.rows, lines.options.by, None
    if by and is_expression(by, [*rows.columns, *lines.aliases]):
        segment = _expression(lines, by)
    elif by:
        segment = rows.column(lines.own(by))
    basket = tuple(map(rows.column, lines.basket))
    return Source(rows.sql, basket, rows.column(lines.item), segment, rereadable=rows.rereadable)


def _expression(lines: Lines, text: str) -> Sql:
    return lines.rows.render("shaping/expression", text=expressions.typed(lines.rows, text))


def _described(source: Source, lines: Lines) -> Source:
    """The source with what the options say of each line's item."""
    rows, options = lines.rows, lines.options
    if condition := lines.condition or options.items_where:
        kept = rows.column(lines.item, expressions.typed(rows, condition))
        source = replace(source, item=kept, rereadable=False)
    amounts = [
        conversions.amount(rows, lines.own(name), name)
        for name in factors(options.value, [*rows.columns, *lines.aliases])
    ]
    return replace(
        source,
        label=rows.column(lines.described(options.label)) if options.label else None,
        categories=tuple(
            Category(rows.column(lines.described(name)), rows.literal(f"{name}="))
            for name in options.category
        ),
        value=rows.render("shaping/amount", factors=amounts) if amounts else None,
    )
