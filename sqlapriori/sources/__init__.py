"""Turns whatever the user has into rows of baskets and items, in three steps.

open     a table, query, file or frame becomes rows with typed columns
choose   a profile of the columns tells the layout, the basket and the item
lines    the rows become one line for each item of a basket, which `shaping` then takes
"""

from contextlib import ExitStack
from dataclasses import replace
from typing import Any

from ..columns.names import as_spelled, match
from ..columns.rows import Rows, need_duckdb
from ..engines.duck import DuckDBRunner
from ..engines.runner import Runner
from ..options import Options
from ..shaping import Request, Source
from ..shaping.ranges import ranged
from . import tables
from .choose import Choice, choose
from .lines import Reading, make_lines
from .open import open_products, open_source, records

__all__ = ["Choice", "Reading", "Rows", "Source", "match", "need_duckdb", "ranged", "read"]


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
    if options.item_match == "loose":
        need_duckdb(runner, "--item-match loose", "Tidy the names in a --query instead.")
    relations = []
    with ExitStack() as settings:
        if data is None and not (options.query or options.input):
            relations = runner.relations()
            table = tables.meant(runner, options, relations)
            rows, options = Rows.of_table(runner, table), replace(options, table=table.shown)
        else:
            if isinstance(runner, DuckDBRunner) and not options.query:
                # A file's or a frame's line may continue the one above.
                settings.enter_context(runner.settings(preserve_insertion_order="true"))
            rows, options = open_source(runner, options, data)
        rows, options = records.spread(rows, options)
        products = open_products(rows, options)
        options = as_spelled(options, rows.columns, products.columns if products else {})
        request = Request(products, relations, wants_time, conditions)
        return make_lines(rows, choice or choose(rows, options), options, request)
