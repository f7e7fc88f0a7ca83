"""Opens a query, files or Python's data as rows with typed columns."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from ...columns.names import find
from ...columns.rows import Rows, need_duckdb
from ...engines.runner import Runner
from ...errors import InputError
from ...options import ORIGINS, Options, flag
from .. import tables
from . import containers, files, frames


def is_data(value: Any) -> bool:
    """Whether it is the data itself, and no database."""
    is_database = isinstance(value, str | bytes) or hasattr(type(value), "cursor")
    return not is_database and (frames.is_frame(value) or isinstance(value, Iterable))


def open_source(runner: Runner, options: Options, data: Any) -> tuple[Rows, Options]:
    """The rows, and the options with what a file's format settles."""
    if data is None and options.query:
        return Rows.of_query(runner, options.query), options
    if data is None:
        duck = need_duckdb(runner, "--input", "Load the file into a table, and give --table.")
        return files.load(duck, options, [])
    for name in filter(vars(options).get, ORIGINS):
        raise InputError(f"The data to mine is given already: drop {flag(name)}.")
    duck, is_frame = need_duckdb(runner, "A data frame", ""), frames.is_frame(data)
    return frames.load(duck, data) if is_frame else containers.load(duck, data, options), options


def open_products(source: Rows, options: Options) -> Rows | None:
    """The product table, which may be a file."""
    runner, name, key = source.runner, options.items_table, options.items_key
    if key and not name:
        raise InputError("--items-key is the key of a product table. Add --items-table NAME.")
    if not name:
        return None
    is_file = files.SUFFIXES.fullmatch(name) or Path(name).expanduser().is_file()
    if not is_file or find(name, [each.shown for each in runner.relations()]):
        return Rows.of_table(runner, tables.named(runner, name))
    duck = need_duckdb(runner, "A file as --items-table", "Load it into a table.")
    as_table = Options(input=name, layout="long", item=(key,) if key else ())
    kept = {each: getattr(options, each) for each in ("encoding", "item_match", "temp_dir")}
    return files.load(duck, replace(as_table, **kept), source.notes)[0]
