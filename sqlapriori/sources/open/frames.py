"""Data that Python holds: a frame, a matrix, a dict of columns, or a list of baskets or records."""

import json
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain
from typing import Any

import duckdb

from ...engines.duck import DuckDBRunner
from ...engines.runner import WORK_PREFIX
from ...errors import InputError
from ...options import Options
from ...render import Sql
from ..names import BASKET, ITEM, find, says, slots
from ..rows import Rows
from . import files

VIEW = f"{WORK_PREFIX}frame"


def is_data(value: Any) -> bool:
    is_database = isinstance(value, str | bytes) or hasattr(type(value), "cursor")
    return not is_database and (_is_frame(value) or isinstance(value, Iterable))


def load(runner: DuckDBRunner, data: Any, options: Options) -> Rows:
    if _is_frame(data):
        return _of_frame(runner, data)
    if hasattr(data, "tolil"):  # SciPy's sparse matrices
        return _of_baskets(runner, list((data > 0).tolil().rows), options)
    if isinstance(data, Mapping) and _has_columns(data, options):
        data = [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]
    data = data.values() if isinstance(data, Mapping) else data
    rows = list(_plain(data) if hasattr(data, "tolist") or hasattr(data, "to_pylist") else data)
    kinds = set(map(type, rows))
    if kinds <= {list, tuple} and set(map(len, rows)) == {2}:
        ids, items = ({type(row[n]) for row in rows} for n in (0, 1))
        if not any(map(_is_collection, ids)) and (
            all(map(_is_collection, items))
            or ((ids, items) == ({int}, {str}) and len(dict(rows)) < len(rows))
        ):
            rows, kinds = [{"basket": id, "item": item} for id, item in rows], {dict}
    if kinds and all(issubclass(kind, Mapping) for kind in kinds):
        return _of_records(runner, rows, options)
    for kind in (
        kind
        for kind in kinds
        if not issubclass(kind, Iterable) or issubclass(kind, str | bytes | Mapping)
    ):
        raise InputError(
            f"A basket is a list of items, not a {kind.__name__}. Give baskets such as "
            "[['bread', 'milk'], ['milk']], or a data frame."
        )
    rows = list(map(list, rows)) if kinds - {list, tuple} else rows
    if (
        rows
        and _are_flags(rows)
        and (len(rows[0]) > 2 or {type(cell) for cell in rows[0]} == {bool})
    ):
        rows = [[n for n, cell in enumerate(row) if cell] for row in rows]
    return _of_baskets(runner, rows, options)


def _is_frame(value: Any) -> bool:
    classes = {(each.__module__.split(".")[0], each.__name__) for each in type(value).__mro__}
    return (
        bool(classes & {("pandas", "NDFrame"), ("polars", "LazyFrame")})
        or (
            hasattr(type(value), "__arrow_c_stream__")
            and not hasattr(value, "to_list")
            and not hasattr(value, "chunks")
        )
        or any(name in ("Dataset", "Scanner") and library == "pyarrow" for library, name in classes)
    )


def _is_collection(kind: type) -> bool:
    return issubclass(kind, Collection) and not issubclass(kind, str | bytes | Mapping)


def _are_flags(rows: Collection[Any]) -> bool:
    """Whether they are the rows of a matrix of zeros and ones."""
    is_flag = (isinstance(cell, int | float) and cell in (0, 1) for cell in chain(*rows))
    return all(is_flag) and len(set(map(len, rows))) == 1


def _has_columns(data: Mapping[Any, Any], options: Options) -> bool:
    """Whether a dict holds a column under each name, and not a basket under each id."""
    if not all(isinstance(key, str) and _is_collection(type(data[key])) for key in data):
        return False
    named = any(says(BASKET, key) or says(ITEM, key) or find(key, options.item) for key in data)
    is_even = len(set(map(len, data.values()))) == 1
    return is_even and bool(named or options.layout or options.target or _are_flags(data.values()))


def _of_frame(runner: DuckDBRunner, frame: Any) -> Rows:
    titles, once = [], not hasattr(frame, "shape")  # a stream or a plan is run once only
    if hasattr(frame, "iloc"):
        frame, once = _plain_pandas(frame)
        titles = list(map(str, frame.columns))
        if once:  # DuckDB would take the type of Python objects from a sample of them
            runner.set(pandas_analyze_sample=str(len(frame) + 1))
    elif isinstance(frame, duckdb.DuckDBPyRelation):  # it belongs to another connection
        frame = frame.to_arrow_table()
    try:
        runner.connection.register(VIEW, frame)
    except (duckdb.Error, ImportError) as error:
        raise InputError(f"This {type(frame).__name__} cannot be read: {error}") from None
    rows = Rows.of(runner, Sql(VIEW), local=True, in_order=True)
    rows = replace(rows, titles=dict(zip(rows.columns, titles, strict=False)))
    return rows.stored("given") if once else rows


def _plain_pandas(frame: Any) -> tuple[Any, bool]:
    """The frame without what DuckDB cannot see, and whether it holds objects other than text."""
    from pandas.api.types import infer_dtype

    if frame.ndim == 1:
        frame = frame.to_frame("items" if frame.name is None else frame.name)
    if any(frame.index.names) and not set(frame.index.names) & set(frame.columns):
        frame = frame.reset_index()
    frame, has_objects = frame.copy(deep=False), False
    if frame.columns.nlevels > 1:  # as unstack() leaves them
        frame.columns = [next((n for n in reversed(each) if n != ""), "") for each in frame.columns]
    is_padded = bool(slots(map(str, frame.columns)))
    for place, dtype in enumerate(frame.dtypes):
        kind = str(dtype.categories.dtype if dtype == "category" else dtype)
        if kind.startswith("Sparse"):
            frame.isetitem(place, frame.iloc[:, place].sparse.to_dense())
        elif kind.startswith(("period", "interval", "complex")):
            frame.isetitem(place, frame.iloc[:, place].astype("string"))
        elif kind == "float64" and is_padded:  # NaN made its integers floats
            frame.isetitem(place, frame.iloc[:, place].convert_dtypes())
        elif str(dtype) == "object" and infer_dtype(column := frame.iloc[:, place]) != "string":
            has_objects = True
            if any(_is_collection(each) and each is not list for each in set(map(type, column))):
                frame.isetitem(place, column.map(_plain))
    return frame, has_objects


def _of_records(runner: DuckDBRunner, records: list[Any], options: Options) -> Rows:
    with files.scratch(options) as folder:
        with (path := folder / "records.json").open("w", encoding="ascii") as file:
            file.writelines(f"{json.dumps(_plain(record))}\n" for record in records)
        return files.load_json(runner, [path])


def _of_baskets(runner: DuckDBRunner, baskets: list[Any], options: Options) -> Rows:
    def kinds() -> set[type]:
        return set(map(type, chain.from_iterable(baskets))) - {type(None)}

    if (found := kinds()) - {str, int}:
        baskets = [
            [str(each) if type(each) is bool else each for each in _plain(b)] for b in baskets
        ]
        found = kinds()
    for kind in found & {list, dict}:
        raise InputError(f"An item is text or a number, not a {kind.__name__}.")
    items = filter(None, chain.from_iterable(baskets))
    is_text = (
        str in found
        or not found
        or max(map(abs, items), default=0) >= 2 ** (53 if float in found else 63)
    )
    type_name = Sql("VARCHAR" if is_text else "DOUBLE" if float in found else "BIGINT")
    with files.scratch(options) as folder:
        path, longest = folder / "baskets.json", 1 << 22
        with path.open("w", encoding="ascii") as file:
            for start in range(0, len(baskets), 2000):
                longest = max(longest, file.write(f"{json.dumps(baskets[start : start + 2000])}\n"))
        [literal] = files.literals(runner, [path])
        table = runner.make(
            "given", "input/open/baskets", path=literal, type=type_name, longest=longest
        )
    return Rows.of(runner, table, local=True, rereadable=True)


def _plain(value: Any) -> Any:
    """A value as JSON can hold it. NaN and its like pad a basket, and are nothing."""
    if value is None or type(value) in (str, int, bool):
        return value
    for method in filter(None, (getattr(value, name, None) for name in ("tolist", "to_pylist"))):
        value = method()
        break
    if isinstance(value, Mapping):
        return {str(key): _plain(each) for key, each in value.items()}
    if _is_collection(type(value)):
        return list(map(_plain, value))
    if type(value).__name__ == "NAType" or value != value:
        return None
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    return value if type(value) in (int, bool) else str(value)
