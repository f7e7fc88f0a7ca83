"""Turns whatever the user has into rows of baskets and items, in three steps.

open     a table, query, file or frame becomes rows with typed columns
choose   a profile of the columns tells the layout, the basket and the item
lines    the rows become one line for each item of a basket
"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any

from ..engines.duck import DuckDBRunner
from ..engines.runner import Runner
from ..options import Options
from .choose import Choice, choose
from .choose.tables import likeliest
from .lines import make_lines
from .lines.ranges import ranged
from .names import as_spelled, match
from .open import open_products, open_source, tables
from .rows import Rows, need_duckdb
from .source import Reading, Source

__all__ = [
    "Choice",
    "Reading",
    "Rows",
    "Source",
    "match",
    "need_duckdb",
    "ranged",
    "read",
    "tables",
]


def read(
    runner: Runner,
    options: Options,
    data: Any = None,
    wants_time: bool = False,
    choice: Choice | None = None,
    conditions: tuple[str, ...] = (),
) -> Reading:
    """`data` is a frame or a list of baskets, to be read in place of a table.

    With `wants_time`, a plainly named column of dates stands in for --time. An export, which
    cannot look at the rows, passes the `choice` of an earlier reading. Each line will tell which
    of the `conditions` it meets, which are SQL as --where is.
    """
    notes: list[str] = []
    if options.item_match == "loose":
        need_duckdb(runner, "--item-match loose", "Tidy the names in a --query instead.")
    if data is None and not (options.table or options.query or options.input):
        options = replace(options, table=likeliest(runner, options))
    with _in_order(runner, bool(options.input) or data is not None):
        rows, options = open_source(runner, options, data, notes)
        products = open_products(runner, options, notes)
        options = as_spelled(options, rows.columns, products.columns if products else {})
        choice = choice or choose(rows, options, notes)
        return make_lines(rows, products, choice, options, notes, wants_time, conditions)


def _in_order(runner: Runner, has_order: bool) -> AbstractContextManager[None]:
    """A file's or a frame's line may continue the one above, so its rows must keep their order."""
    if has_order and isinstance(runner, DuckDBRunner):
        return runner.settings(preserve_insertion_order="true")
    return nullcontext()
