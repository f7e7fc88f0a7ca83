"""The layouts. A new one needs a record here, a name in options.py and a template for its cells."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ...options import Options
from . import lists, long, wide
from .choice import Choice
from .profile import Profile


@dataclass(frozen=True)
class Layout:
    recognise: Callable[[Profile, Options], Iterator[Choice]]
    cell: str | None = None  # the template that makes an item of a cell, where a row has several
    has_names: bool = True  # whether the items are the cells' own text
    is_sparse: bool = False  # whether most cells stand for no item


LAYOUTS = {
    "long": Layout(long.recognise),
    "list": Layout(lists.recognise, "layouts/list"),
    "lines": Layout(lists.recognise, "layouts/list"),
    "onehot": Layout(wide.onehot, "layouts/onehot", has_names=False, is_sparse=True),
    "categorical": Layout(wide.categorical, "layouts/categorical", has_names=False),
}
