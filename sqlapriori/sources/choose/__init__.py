"""Tells the layout, the basket and the item from the columns."""

from dataclasses import dataclass

from ...options import Options
from .. import cells
from ..rows import Rows
from .infer import complete
from .sample import Sample


@dataclass(frozen=True)
class Layout:
    cell: str | None  # the template in sql/input/layouts that makes an item of a cell


LAYOUTS = {
    "long": Layout(None),
    "list": Layout("list"),
    "lines": Layout("list"),
    "onehot": Layout("onehot"),
    "categorical": Layout("categorical"),
}


@dataclass(frozen=True)
class Choice:
    """One way to read the rows."""

    layout: str
    basket: tuple[str, ...]
    item: tuple[str, ...]
    separator: str = ","
    quantity_mark: str | None = None
    first_line_fields: tuple[str, ...] = ()


def choose(rows: Rows, options: Options, notes: list[str]) -> Choice:
    sample = Sample(rows.runner, rows)
    found = complete(sample, options, notes)
    is_text = found.layout == "list" and rows.columns.get(found.item[0]) == "text"
    separator = cells.separator(sample.values[found.item[0]]) if is_text else None
    return Choice(str(found.layout), found.basket, found.item, separator or ",")
