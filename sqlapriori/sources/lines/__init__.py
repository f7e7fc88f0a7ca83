"""Turns rows, read as chosen, into a line for each item of a basket.

an order's first line -> --where -> ranges -> layout -> shaping
"""

from dataclasses import dataclass, replace

from ... import shaping
from ...columns import expressions
from ...columns.names import bins, is_expression, mentioned
from ...columns.rows import Rows
from ...errors import InputError
from ...options import Options
from ...shaping import Request, Source, details, ranges, returns
from ..choose import Choice
from . import gaps
from .reshaping import reshape


@dataclass(frozen=True)
class Reading:
    """How a source is read: the options with what was worked out, and what the user should know."""

    source: Source
    options: Options
    notes: list[str]
    choice: Choice


def make_lines(whole: Rows, choice: Choice, given: Options, request: Request) -> Reading:
    """`whole` are the rows before --where."""
    described = tuple(name for name in given.item if whole.columns and name not in whole.columns)
    if choice.layout == "categorical":
        more = [*bins(given.bin, whole.columns), *filter(None, [given.target])]
        choice = replace(choice, item=tuple(dict.fromkeys([*choice.item, *more])))
    item = described or (() if choice.layout == "lines" else choice.item)
    options = replace(given, layout=choice.layout, basket=choice.basket, item=item)
    quantity = returns.quantity_column(whole, options)
    options = replace(options, present=choice.present, quantity=quantity)

    customer = details.customer(whole, choice.item, options)
    time = details.time(whole, options) if options.time or request.wants_time else None
    expressed = [*request.conditions, *(e for e in [given.by] if e and is_expression(e, []))]
    if expressed and not whole.columns and choice.layout != "long":
        raise InputError(f"SQL as --by or --group needs --db in the {choice.layout} layout.")
    used = [each.name for each in (customer, time) if each]  # the columns that each line needs
    used += filter(None, (given.by, given.target))
    used += mentioned(" ".join(expressed), whole.columns)
    used += [n for n in mentioned(given.items_where, whole.columns) if n not in choice.item]

    is_parted = whole.in_order or expressed or given.where or given.by or given.items_where
    fields = [*used, *mentioned(given.where, whole.columns)] if is_parted else []
    whole, choice = gaps.fill(whole, choice, fields)
    rows = whole
    if options.where:
        rows = whole.through("lines/where", condition=expressions.typed(whole, options.where))
    ranged, options = ranges.make(rows, choice.numbers, options)
    source, found = shaping.shape(reshape(rows, choice, options, used, ranged), request)
    if options.where:
        all_lines = reshape(whole, choice, options, used, ranged)
        source = replace(source, before_where=shaping.baskets(all_lines, request))
    source = replace(source, customer=customer, time=time)
    return Reading(source, found, list(dict.fromkeys(whole.notes)), choice)
