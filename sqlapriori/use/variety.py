"""The best rows of a table mostly repeat a few products, so a short list passes over some."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import combinations
from typing import Any, TypeVar

Row = TypeVar("Row")


def varied(
    rows: Iterable[Row], items_of: Callable[[Row], set[Any]], times: int = 1
) -> Iterator[Row]:
    """The rows that keep each product to so many `times`, and any two products to once together."""
    uses, met = Counter[Any](), set[frozenset[Any]]()
    for row in rows:
        items = items_of(row)
        if all(uses[item] < times for item in items):
            pairs = set(map(frozenset, combinations(items, 2)))
            if met.isdisjoint(pairs):
                uses.update(items)
                met |= pairs
                yield row
