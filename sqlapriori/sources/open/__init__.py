"""Opens a table, a query, files or Python's data as rows with typed columns."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...engines.runner import Runner
from ...errors import InputError
from ...options import Options, flag
from ..names import find
from ..rows import Rows, need_duckdb
from . import containers, files, frames, records, tables


def is_data(value: Any) -> bool:
    """Whether it is the data itself, and no database."""
    is_database = isinstance(value, str | bytes) or hasattr(type(value), "cursor")
    return not is_database and (frames.is_frame(value) or isinstance(value, Iterable))


def open_source(
    runner: Runner, options: Options, data: Any, notes: list[str]
) -> tuple[Rows, Options]:
    """The rows, and the options with what opening them settles, such as the table."""
    if data is not None:
        for name in filter(vars(options).get, ("table", "query", "input")):
            raise InputError(f"The data to mine is given already: drop {flag(name)}.")
        duck, is_frame = need_duckdb(runner, "A data frame", ""), frames.is_frame(data)
        rows = frames.load(duck, data) if is_frame else containers.load(duck, data, options)
    elif options.input:
        duck = need_duckdb(runner, "--input", "Load the file into a table, and give --table.")
        rows, options = files.load(duck, options, notes)
    elif options.query:
        rows = tables.of_query(runner, options.query)
    else:
        table = tables.named(runner, str(options.table))
        rows, options = tables.of_table(runner, table), replace(options, table=table.shown)
    if options.layout == "lines" and "list" not in rows.columns.values():
        raise InputError("--layout lines is for a text file. For a column of lists, use list.")
    return records.spread(rows, options)


def open_products(runner: Runner, options: Options, notes: list[str]) -> Rows | None:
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
