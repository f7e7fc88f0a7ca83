"""Python's own data: baskets, pairs of an id and items, records, a dict of columns or a matrix."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from itertools import chain, count
from types import NoneType
from typing import Any

from ...columns.names import BASKET, ITEM, find, says
from ...columns.rows import Rows
from ...engines.duck import DuckDBRunner
from ...errors import InputError
from ...options import Options
from ...render import Sql
from . import json_files
from .decoding import path_literal, scratch

CODE = re.compile(r"[A-Z#-]*\d+").fullmatch  # as T100 is


def load(runner: DuckDBRunner, data: Any, options: Options) -> Rows:
    if hasattr(data, "tolil"):  # SciPy's sparse matrices
        return _of_baskets(runner, list((data > 0).tolil().rows), options)
    if isinstance(data, Mapping) and _has_columns(data, options):
        data = [dict(zip(data, row, strict=True)) for row in zip(*data.values(), strict=True)]
    rows = list(data.values() if isinstance(data, Mapping) else _unboxed(data))
    if rows and hasattr(rows[0], "_asdict"):  # named tuples
        rows = [row._asdict() for row in rows]
    if _are_pairs(rows):
        if hasattr(rows[0][1], "columns"):
            raise InputError("Pick the groups' items, as in frame.groupby('order_id')['item'].")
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
    if type(value := _unboxed(value)) in (str, int, bool, NoneType):
        return value
    if isinstance(value, Mapping):
        return {str(key): plain(each) for key, each in value.items()}
    if is_collection(type(value)):
        return list(map(plain, value))
    if type(value).__name__ == "NAType" or value != value:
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
    if not rows or not all(type(row) in (list, tuple) and len(row) == 2 for row in rows):
        return False
    ids, items = ({type(row[n]) for row in rows} for n in (0, 1))
    are_codes = ids == items == {str} and all(CODE(id) and not CODE(item) for id, item in rows)
    are_lines = (are_codes or (ids, items) == ({int}, {str})) and len(dict(rows)) < len(rows)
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
    with scratch(options) as folder:
        with (path := folder / "records.json").open("w", encoding="ascii") as file:
            file.writelines(f"{json.dumps(plain(record))}\n" for record in records)
        return json_files.load(runner, [path])


def _of_baskets(runner: DuckDBRunner, baskets: list[Any], options: Options) -> Rows:
    kinds, longest = set(map(type, chain.from_iterable(baskets))), 1 << 22
    type_name, texts = ("VARCHAR", {}) if kinds == {str} else _typed(baskets)
    is_joined = (kinds, type_name) != ({int}, "BIGINT")
    if is_joined and kinds != {str}:
        baskets = [[texts[item] for item in each if item in texts] for each in baskets]
    with scratch(options) as folder:
        with (path := folder / "baskets.json").open("w", encoding="ascii") as file:
            for some in (baskets[n : n + 2000] for n in range(0, len(baskets), 2000)):
                line = json.dumps(_joined(some) if is_joined else {"baskets": some})
                longest = max(longest, file.write(f"{line}\n"))
        context = {"path": path_literal(runner, path), "type": Sql(type_name), "longest": longest}
        table = runner.make("given", "input/open/baskets", is_joined=is_joined, **context)
    return Rows.of(runner, table, local=True, rereadable=True)


def _joined(baskets: list[Any]) -> dict[str, Any]:
    """Each basket as one text, which is quicker to write and to read than a list of texts."""
    used = "".join(map("".join, baskets))
    mark = next(each for each in map(chr, count(ord("|"))) if each not in used)
    return {"separator": mark, "baskets": [mark.join(each) if each else None for each in baskets]}


def _typed(baskets: list[Any]) -> tuple[str, dict[Any, str]]:
    """The SQL type that holds every item exactly, and each item as text."""
    try:
        items = {item: plain(item) for item in set(chain.from_iterable(baskets))}
        values = set(items.values()) - {None}
    except TypeError:
        raise InputError("An item is text or a number, not a list or a dict.") from None
    kinds = set(map(type, values))
    name, bits = ("DOUBLE", 53) if float in kinds else ("BIGINT", 63)
    is_text = not kinds or kinds - {int, float} or max(map(abs, values)) >= 2**bits
    return "VARCHAR" if is_text else name, {k: str(v) for k, v in items.items() if v is not None}
