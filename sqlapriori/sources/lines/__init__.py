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
from . import conversions, details, expressions, gaps, notices, products, ranges, returns, spellings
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
    described = tuple(name for name in given.item if whole.columns and name not in whole.columns)
    is_record = choice.layout == "categorical"
    if is_record:
        more = [*bins(given.bin, whole.columns), *filter(None, [given.target])]
        choice = replace(choice, item=tuple(dict.fromkeys([*choice.item, *more])))
    item = described or (() if choice.layout == "lines" else choice.item)
    options = replace(
        given, layout=choice.layout, basket=choice.basket, item=item, present=choice.present
    )
    options = replace(options, quantity=returns.quantity_column(whole, choice, options))
    customer = details.customer(whole, choice, options)
    time = details.time(whole, options) if options.time or wants_time else None
    extras = [each.name for each in (customer, time) if each]
    extras += [given.target] if given.target and not is_record else []
    if conditions and not whole.columns and choice.layout != "long":
        raise InputError(f"--group needs --db in the {choice.layout} layout.")
    extras += [name for each in conditions for name in mentioned(each, whole.columns)]

    rows = whole = gaps.fill(whole, choice, options, extras, notes)
    if options.where:
        rows = whole.through("lines/where", condition=expressions.typed(whole, options.where))
    ranged, options = ranges.make(rows, choice, options, notes)
    lines = reshape(rows, choice, options, extras, ranged)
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
    if options.target:
        source = replace(source, target_prefix=rows.literals([f"{options.target}="])[0])
        source = source if is_record else _with_target(source, lines, options.target)
    if options.where:
        lines = reshape(whole, choice, options, [], ranged)
        lines = products.join(lines, catalogue, described, options, None) if catalogue else lines
        source = replace(source, before_where=_baskets(lines, options))
    return Reading(source, options, list(dict.fromkeys(notes)), choice)


def _narrowest_first(lines: Lines, categories: tuple[str, ...]) -> tuple[str, ...]:
    if len(categories) < 2:
        return categories
    columns = lines.rows.quoted(map(lines.described, categories))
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


def _with_target(source: Source, lines: Lines, name: str) -> Source:
    """Each line twice: for its own item, and for its value of the --target column."""
    render = replace(lines.rows, sql=source.rows).render

    def own(value: Sql | None) -> Sql | None:
        return value and render("lines/own_or_target", own=value, target=None, prefix=None)

    target = {"target": lines.column(name), "prefix": source.target_prefix}
    return replace(
        source,
        rows=render("lines/twice"),
        item=render("lines/own_or_target", own=source.item, **target),
        label=own(source.label),
        value=own(source.value),
        categories=tuple(replace(c, column=own(c.column) or c.column) for c in source.categories),
        rereadable=False,
    )
