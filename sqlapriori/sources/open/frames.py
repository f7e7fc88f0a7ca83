"""Data that Python holds: a pandas, Polars or Arrow table, or a list of baskets."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

import duckdb

from ...engines.duck import DuckDBRunner
from ...engines.runner import WORK_PREFIX
from ...errors import InputError
from ...options import Options
from ...render import Sql
from ..rows import Rows
from . import files

VIEW = f"{WORK_PREFIX}frame"


def is_data(value: Any) -> bool:
    is_database = isinstance(value, str | bytes) or hasattr(type(value), "cursor")
    return not is_database and (_is_table(value) or isinstance(value, Iterable))


def load(runner: DuckDBRunner, data: Any, options: Options) -> Rows:
    if not _is_table(data):
        baskets = list(data.values() if isinstance(data, Mapping) else data)
        return _of_baskets(runner, baskets, options)
    titles: list[str] = []
    once = not hasattr(data, "shape")  # a stream or a plan, to be run once only
    if _library(data) == "pandas":
        data = _plain(data)
        if once := _is_mixed(data):
            runner.set(pandas_analyze_sample=str(len(data) + 1))
        titles = list(map(str, data.columns))
    elif isinstance(data, duckdb.DuckDBPyRelation):  # it belongs to another connection
        data = data.to_arrow_table()
    try:
        runner.connection.register(VIEW, data)
    except (duckdb.Error, ImportError) as error:
        raise InputError(f"This {type(data).__name__} cannot be read: {error}") from None
    rows = Rows.of(runner, Sql(VIEW), local=True, in_order=True)
    rows = replace(rows, titles=dict(zip(rows.columns, titles, strict=False)))
    return rows.stored("given") if once else rows


def _is_mixed(frame: Any) -> bool:
    """Whether a column of Python objects has no one type, which DuckDB would take from a sample."""
    from pandas.api.types import infer_dtype

    objects = (column for _, column in frame.items() if column.dtype == object)
    return any(infer_dtype(column) != "string" for column in objects)


def _library(value: Any) -> str | None:
    packages = (each.__module__.partition(".")[0] for each in type(value).__mro__)
    return next((each for each in packages if each in ("pandas", "polars", "pyarrow")), None)


def _is_table(value: Any) -> bool:
    return bool(_library(value)) or hasattr(value, "__arrow_c_stream__")


def _plain(frame: Any) -> Any:
    """A pandas frame without what DuckDB cannot see: a named index, sparse columns and sets."""
    if frame.ndim == 1:
        frame = frame.to_frame("items" if frame.name is None else frame.name)
    if any(frame.index.names) and not set(frame.index.names) & set(frame.columns):
        frame = frame.reset_index()
    frame = frame.copy(deep=False)
    if frame.columns.nlevels > 1:  # as unstack() leaves them
        frame.columns = [next((n for n in reversed(each) if n != ""), "") for each in frame.columns]
    for place, dtype in enumerate(frame.dtypes):
        if str(dtype).startswith("Sparse"):
            frame.isetitem(place, frame.iloc[:, place].sparse.to_dense())
        elif str(dtype) == "object" and any(map(_is_set, frame.iloc[:100, place])):
            frame.isetitem(place, frame.iloc[:, place].map(lambda x: list(x) if _is_set(x) else x))
    return frame


def _is_set(value: Any) -> bool:
    return isinstance(value, set | frozenset)


def _of_baskets(runner: DuckDBRunner, baskets: list[Any], options: Options) -> Rows:
    for kind in set(map(type, baskets)):
        if issubclass(kind, str | bytes | Mapping) or not issubclass(kind, Iterable):
            raise InputError(
                f"A basket is a list of items, not a {kind.__name__}. Give baskets such as "
                "[['bread', 'milk'], ['milk']], or a data frame."
            )
    if set(map(type, baskets)) - {list, tuple}:
        baskets = list(map(list, baskets))
    kinds = _kinds(baskets)
    if kinds - {str, int}:
        baskets = [list(map(_plain_item, basket)) for basket in baskets]
        kinds = _kinds(baskets)
    type_name = "VARCHAR" if str in kinds or not kinds else "DOUBLE" if float in kinds else "BIGINT"
    if (
        kinds == {int}
        and max(map(abs, filter(None, chain.from_iterable(baskets))), default=0) >> 63
    ):
        type_name = "VARCHAR"
    with files.scratch(options) as folder:
        path, longest = folder / "baskets.json", 1 << 22
        with path.open("w", encoding="ascii") as file:
            for start in range(0, len(baskets), 2000):
                line = json.dumps(baskets[start : start + 2000])
                longest = max(longest, file.write(f"{line}\n"))
        [literal] = files.literals(runner, [path])
        table = runner.make(
            "baskets_given",
            "input/open/baskets",
            path=literal,
            type=Sql(type_name),
            longest=longest,
        )
    return Rows.of(runner, table, local=True, rereadable=True)


def _kinds(baskets: list[Any]) -> set[type]:
    return set(map(type, chain.from_iterable(baskets))) - {type(None)}


def _plain_item(item: Any) -> Any:
    """An item as JSON can hold it. NaN and its kin pad a basket, and are no items."""
    item = item.item() if hasattr(item, "dtype") else item
    if item is None or type(item) in (str, int):
        return item
    if type(item).__name__ == "NAType" or item != item:
        return None
    if isinstance(item, list | set | dict):
        raise InputError(f"An item is text or a number, not a {type(item).__name__}: {item!r:.60}")
    if isinstance(item, float):
        return int(item) if item.is_integer() else item
    return str(item)
