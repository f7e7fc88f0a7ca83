"""What is known of the columns when a reading is chosen. Their contents outrank their names."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property

from ...engines.runner import Kind
from ...options import Options
from .. import cells
from ..cells import Cells
from ..names import BASKET, CUSTOMER, DATE, DETAIL, ID, ITEM, QUANTITY, says
from ..rows import Rows

FIRST_ROWS, FIRST_CELLS, COUNTED_ROWS = 1000, 250_000, 5_000_000
NAMED = (
    ("basket", BASKET),
    ("item", ITEM),
    ("customer", CUSTOMER),
    ("time", DATE),
    ("detail", DETAIL),
    ("detail", QUANTITY),
    ("id", ID),
)
CODE, EMAIL = re.compile(r"\S*\d\S*|\w+ #?\d+"), re.compile(r"\S+@\S+\.\w+")
LIST, ONE_COMMA_AT_MOST = re.compile(r"[|;,]"), re.compile(r"[^,]*,?[^,]*")


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    cells: Cells = ()  # of the first rows, as text
    counts: tuple[int, int, int] | None = None  # of all rows: them, their values, the distinct ones
    later_lists: tuple[str, ...] = ()  # cells from further down that hold a separator

    @cached_property
    def uses(self) -> Counter[str]:
        return Counter(filter(None, self.cells))

    @property
    def filled(self) -> float:
        rows, values, _ = self.counts or (len(self.cells), self.uses.total(), 0)
        return values / rows if rows else 1

    @property
    def distinct(self) -> int:
        return self.counts[2] if self.counts else len(self.uses)

    @property
    def is_unique(self) -> bool:
        return (self.counts[1] if self.counts else self.uses.total()) == self.distinct > 1

    def mostly(self, pattern: re.Pattern[str]) -> bool:
        """Whether its values fit the pattern, but for a stray one here and there."""
        values = [cell for cell in self.uses if cell.lower() not in cells.MISSING]
        return 0 < 0.9 * len(values) <= sum(bool(pattern.fullmatch(cell)) for cell in values)

    @cached_property
    def is_binary(self) -> bool:
        return bool(self.uses) and cells.is_binary(self.uses)

    @cached_property
    def is_sparse(self) -> bool:
        """Whether it is like an item's column, which says no in many rows."""
        absent = sum(n for cell, n in self.uses.items() if cells.flag(cell) is False)
        absent += self.cells.count(None) * (not self.is_unique or self.distinct < 4)
        return self.is_binary or (self.mostly(cells.NUMBER) and 5 * absent > len(self.cells))

    @cached_property
    def is_id(self) -> bool:
        """Whether its values are numbers or codes, and no words."""
        return self.role in ("id", "plain") and self.mostly(CODE)

    @cached_property
    def role(self) -> str:
        """One of NAMED, or empty, list, nested, boolean, amount or plain."""
        named = next((role for role, pattern in NAMED if says(pattern, self.name)), "plain")
        if self.kind in ("list", "nested", "boolean") or not self.filled:
            return self.kind if self.filled else "empty"
        if named in ("item", "customer"):
            return named
        has_fractions = any(map(cells.FRACTION.fullmatch, self.uses))
        if has_fractions and self.mostly(cells.AMOUNT) and self.mostly(ONE_COMMA_AT_MOST):
            return "amount"
        if named == "basket":  # which may hold the basket itself
            is_list = self.later_lists or sum(map(bool, map(LIST.search, self.uses))) > 1
            return "item" if is_list else named
        if self.kind == "time" or self.mostly(cells.TIME):
            return "time"
        return "customer" if self.mostly(EMAIL) else named


@dataclass(frozen=True)
class Profile:
    columns: dict[str, Column]
    is_whole: bool = False  # whether the first rows are all there are
    in_order: bool = False  # as Rows has it
    untyped: frozenset[str] = frozenset()
    splits_text: bool = False  # whether the engine can read "a, b" as a list

    def column(self, name: str) -> Column:
        """A column that an option names. A script cannot see it."""
        return self.columns.get(name) or Column(name, "other")


def profile(rows: Rows, given: Options) -> Profile:
    """A look at the first rows, and at all of them where those could mislead."""
    columns = {name: Column(name, kind) for name, kind in rows.columns.items()}
    names = [n for n in _telling(rows, given) if columns[n].kind not in ("list", "nested")]
    limit = min(FIRST_ROWS, max(50, FIRST_CELLS // (len(names) or 1)))
    first = rows.first_rows(names, limit) if names else []
    for name, found in zip(names, zip(*first, strict=True), strict=False):
        nothing = ("", "nan") if columns[name].kind == "float" else ("",)
        columns[name] = replace(columns[name], cells=[None if c in nothing else c for c in found])
    if len(first) == limit:
        columns |= _looking_further(rows, [columns[name] for name in names])
    return Profile(columns, len(first) < limit, rows.in_order, rows.untyped, rows.on_duckdb)


def _telling(rows: Rows, given: Options) -> list[str]:
    """The columns whose contents could change the reading. A look at a warehouse may be dear."""
    if rows.in_order:
        return list(rows.columns)
    if given.item and given.basket:
        is_long = given.layout == "long" or not (given.layout or given.item[1:])
        return [name for name in given.item if name in rows.columns and not is_long]
    roles = {Column(*each).role: each[1] for each in list(rows.columns.items())[:3]}
    is_plain = len(rows.columns) == 2 and "basket" in roles and roles.get("item") == "integer"
    return [] if is_plain else list(rows.columns)


def _looking_further(rows: Rows, columns: list[Column]) -> dict[str, Column]:
    """Sorted rows can hide that an id repeats, that a column is filled, or that it holds lists."""
    baskets = [each for each in columns if each.role == "basket"]
    is_grouped = any(not each.is_unique and each.mostly(CODE) for each in baskets)
    doubtful = [
        each
        for each in columns
        if (each.role == "basket" and (each.is_unique or len(baskets) > 1))
        or (each.is_unique and not is_grouped and (each.role == "customer" or each.is_id))
        or (each.role == "empty" and (says(BASKET, each.name) or says(ITEM, each.name)))
    ]
    found = {}
    if names := rows.identifiers(each.name for each in doubtful):
        [(total, *counts)] = rows.fetch("choose/counts", columns=names, limit=COUNTED_ROWS)
        for each, values, distinct in zip(doubtful, counts[::2], counts[1::2], strict=True):
            found[each.name] = replace(each, counts=(total, values, distinct))
    texts = [c for c in columns if c.kind == "text" and c.role in ("item", "plain", "basket")]
    texts = [each for each in texts if each.role == "item" or not each.mostly(CODE)]
    for each in texts if rows.on_duckdb and len(texts) < 4 and not is_grouped else []:
        later = rows.fetch("choose/lists", column=rows.identifier(each.name))
        found[each.name] = replace(found.get(each.name, each), later_lists=sum(later, ()))
    return found
