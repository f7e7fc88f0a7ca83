"""What is known of the columns when a reading is chosen. Their contents outrank their names."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from ...columns import cells
from ...columns.cells import Cells
from ...columns.names import BASKET, CUSTOMER, DATE, DETAIL, ID, ITEM, QUANTITY, factors, says
from ...columns.rows import Counts, Rows
from ...engines.runner import Kind
from ...options import Options

POSSIBLE = 1  # a reading would work, so it is offered
LIKELY = 2  # the contents speak for it: it is taken, unless another fits as well
SURE = 3  # the names agree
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


@dataclass(frozen=True)
class Choice:
    """One way to read the rows, and how well it fits them."""

    fit: float
    layout: str
    basket: tuple[str, ...]
    item: tuple[str, ...]
    separator: str = ","  # of a list that is written as text
    quantity_mark: str | None = None  # the pattern of "2 x " in such a list
    present: tuple[str, ...] = ()  # what a one-hot cell holds, if no known word for yes
    continued: bool = False  # whether the id is on a basket's first line only
    first_line_fields: tuple[str, ...] = ()  # the other such columns that are used
    numbers: tuple[str, ...] = ()  # the item columns that may want ranges


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    cells: Cells = ()  # of the first rows, as text
    counts: Counts | None = None  # of all rows, where the first ones could mislead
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
        return self.counts.distinct if self.counts else len(self.uses)

    @property
    def is_unique(self) -> bool:
        return (self.counts.filled if self.counts else self.uses.total()) == self.distinct > 1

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
    given: Options
    is_whole: bool = False  # whether the first rows are all there are
    untyped: frozenset[str] = frozenset()
    splits_text: bool = False  # whether the engine can read "a, b" as a list

    @cached_property
    def free(self) -> list[Column]:
        """The columns that the options give no part to."""
        given = self.given
        taken = {given.by, given.label, given.quantity, given.time, given.target, *given.category}
        taken |= {*given.basket, *given.item, *factors(given.value, self.columns)}
        return [each for name, each in self.columns.items() if name not in taken]

    @property
    def has_no_header(self) -> bool:
        return {"column1", "column2"} <= self.untyped

    def having(self, *roles: str) -> list[Column]:
        return [each for each in self.free if each.role in roles]

    def named(self, names: Iterable[str]) -> list[Column]:
        """The columns that an option names. A script cannot see them."""
        return [self.columns.get(name) or Column(name, "other") for name in names]


def profile(rows: Rows, given: Options) -> Profile:
    """A look at the first rows, and at all of them where those could mislead."""
    columns = {name: Column(name, kind) for name, kind in rows.columns.items()}
    is_typed_in = given.layout == "lines" and given.item_match == "loose"  # perhaps with quantities
    unread = ("nested",) if is_typed_in else ("list", "nested")
    names = [name for name in _telling(rows, given) if columns[name].kind not in unread]
    limit = min(FIRST_ROWS, max(50, FIRST_CELLS // (len(names) or 1)))
    first = rows.first_rows(names, limit) if names else []
    for name, found in zip(names, zip(*first, strict=True), strict=False):
        nothing = ("", "nan") if columns[name].kind == "float" else ("",)
        columns[name] = replace(columns[name], cells=[None if c in nothing else c for c in found])
    if len(first) == limit:
        columns |= _looking_further(rows, [columns[name] for name in names])
    return Profile(columns, given, len(first) < limit, rows.untyped, rows.on_duckdb)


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
        each.name
        for each in columns
        if (each.role == "basket" and (each.is_unique or len(baskets) > 1))
        or (each.is_unique and not is_grouped and (each.role == "customer" or each.is_id))
        or (each.role == "empty" and (says(BASKET, each.name) or says(ITEM, each.name)))
    ]
    counts = rows.counts(doubtful, COUNTED_ROWS) if doubtful else {}
    found = {c.name: replace(c, counts=counts[c.name]) for c in columns if c.name in counts}
    texts = [c for c in columns if c.kind == "text" and c.role in ("item", "plain", "basket")]
    texts = [each for each in texts if each.role == "item" or not each.mostly(CODE)]
    for each in texts if rows.on_duckdb and len(texts) < 4 and not is_grouped else []:
        later = rows.fetch("choose/lists", column=each.name)
        found[each.name] = replace(found.get(each.name, each), later_lists=sum(later, ()))
    return found
