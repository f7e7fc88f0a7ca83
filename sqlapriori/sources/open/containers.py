"""Python's own data: baskets, pairs of an id and items, records, a dict of columns or a matrix."""

import json
from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from typing import Any

from ...engines.duck import DuckDBRunner
from ...errors import InputError
from ...options import Options
from ...render import Sql
from ..names import BASKET, ITEM, find, says
from ..rows import Rows
from . import files


def load(runner: DuckDBRunner, data: Any, options: Options) -> Rows:
    if hasattr(data, "tolil"):  # SciPy's sparse matrices
        data = (data > 0).tolil().rows
        return _of_baskets(runner, list(data), options)
    if isinstance(data, Mapping) and _has_columns(data, options):
        data = [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]
    rows = list(data.values() if isinstance(data, Mapping) else _unboxed(data))
    if _are_pairs(rows):
        rows = [{"basket": id, "item": item} for id, item in rows]
    kinds = set(map(type, rows))
    if kinds and all(issubclass(kind, Mapping) for kind in kinds):
        return _of_records(runner, rows, options)
    for kind in kinds:
        if not issubclass(kind, Iterable) or issubclass(kind, str | bytes | Mapping):
            raise InputError(
                f"A basket is a list of items, not a {kind.__name__}. Give baskets such as "
                "[['bread', 'milk'], ['milk']], or a data frame."
            )
    rows = list(map(list, rows)) if kinds - {list, tuple} else rows
    if _are_flags(rows) and (len(rows[0]) > 2 or bool in map(type, rows[0])):
        rows = [[n for n, cell in enumerate(row) if cell] for row in rows]
    return _of_baskets(runner, rows, options)


def is_collection(kind: type) -> bool:
    return issubclass(kind, Collection) and not issubclass(kind, str | bytes | Mapping)


def plain(value: Any) -> Any:
    """A value as JSON can hold it. NaN and its like pad a basket, and are nothing."""
    if value is None or type(value := _unboxed(value)) in (str, int, bool):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if is_collection(type(value)):
        return list(map(plain, value))
    if value is None or type(value).__name__ == "NAType" or value != value:
        return None
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    return str(value)


def _unboxed(value: Any) -> Any:
    """NumPy's or Arrow's array or number as Python's."""
    unbox = getattr(value, "tolist", None) or getattr(value, "to_pylist", None)
    return unbox() if unbox else value


def _are_pairs(rows: list[Any]) -> bool:
    """Whether each row is an id with its items, or an id that repeats with one item."""
    if not all(type(row) in (list, tuple) and len(row) == 2 for row in rows):
        return False
    ids, items = ({type(row[n]) for row in rows} for n in (0, 1))
    are_lines = (ids, items) == ({int}, {str}) and len(dict(rows)) < len(rows)
    return are_lines or (all(map(is_collection, items)) and not any(map(is_collection, ids)))


def _are_flags(rows: Collection[Any]) -> bool:
    """Whether they are the rows of a matrix of zeros and ones."""
    flags = (isinstance(cell, int | float) and cell in (0, 1) for cell in chain.from_iterable(rows))
    return all(flags) and len(set(map(len, rows))) == 1


def _has_columns(data: Mapping[Any, Any], options: Options) -> bool:
    """Whether a dict holds a column under each name, and not a basket under each id."""
    if not all(isinstance(key, str) and is_collection(type(data[key])) for key in data):
        return False
    if len(set(map(len, data.values()))) != 1:
        return False
    named = any(says(BASKET, key) or says(ITEM, key) or find(key, options.item) for key in data)
    return bool(named or options.layout or options.target or _are_flags(data.values()))


def _of_records(runner: DuckDBRunner, records: list[Any], options: Options) -> Rows:
    with files.scratch(options) as folder:
        with (path := folder / "records.json").open("w", encoding="ascii") as file:
            file.writelines(f"{json.dumps(plain(record))}\n" for record in records)
        return files.load_json(runner, [path])


def _of_baskets(runner: DuckDBRunner, baskets: list[Any], options: Options) -> Rows:
    if (kinds := _kinds(baskets)) - {str, int}:
        baskets = [[str(i) if type(i) is bool else i for i in plain(each)] for each in baskets]
        kinds = _kinds(baskets)
    for kind in kinds & {list, dict}:
        raise InputError(f"An item is text or a number, not a {kind.__name__}.")
    name, bits = ("DOUBLE", 53) if float in kinds else ("BIGINT", 63)
    sizes = map(abs, filter(None, chain.from_iterable(baskets)))
    is_text = str in kinds or not kinds or max(sizes, default=0) >= 2**bits
    with files.scratch(options) as folder:
        path, longest = folder / "baskets.json", 1 << 22
        with path.open("w", encoding="ascii") as file:
            for start in range(0, len(baskets), 2000):
                longest = max(longest, file.write(f"{json.dumps(baskets[start : start + 2000])}\n"))
        context = {"path": files.literals(runner, [path])[0], "longest": longest}
        type_name = Sql("VARCHAR" if is_text else name)
        table = runner.make("given", "input/open/baskets", type=type_name, **context)
    return Rows.of(runner, table, local=True, rereadable=True)


def _kinds(baskets: list[Any]) -> set[type]:
    return set(map(type, chain.from_iterable(baskets))) - {type(None)}
