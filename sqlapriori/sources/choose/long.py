"""Recognises the long layout: a basket column groups a few distinct items."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from statistics import median

from ...options import Options
from .. import cells
from ..names import SLOT, says
from .choice import LIKELY, POSSIBLE, SURE, Choice, unclaimed
from .lists import list_fit
from .profile import Column, Profile

MOST = 8  # keys to try, items to try with each, and readings to offer


@dataclass(frozen=True)
class Key:
    """Columns that could identify a basket, and how they group the first rows."""

    columns: tuple[Column, ...]
    continued: bool = False  # whether the id is on a basket's first line only

    @cached_property
    def groups(self) -> list[int]:
        """For each row, the first row of its basket."""
        starts: dict[object, int] = {}
        found: list[int] = []
        for n, id in enumerate(zip(*(each.cells for each in self.columns), strict=True)):
            found.append(
                starts.setdefault(id, n) if all(id) else found[-1] if self.continued else n
            )
        return found

    @property
    def is_unique(self) -> bool:
        return self.columns[0].is_unique and len(self.columns) == 1 and not self.continued

    @property
    def is_together(self) -> bool:
        """Whether a basket has a few lines, which follow each other."""
        rows, runs, count = len(self.groups), len(list(groupby(self.groups))), len({*self.groups})
        return 1.1 * count < rows <= 100 * count and rows - runs >= 0.9 * (rows - count)

    def mixes(self, column: Column) -> float:
        """The share of the rows that are in a basket with several values of the column."""
        pairs = {pair for pair in zip(self.groups, column.cells, strict=False) if pair[1]}
        values = Counter(group for group, _ in pairs)
        return sum(values[group] > 1 for group in self.groups) / (len(self.groups) or 1)

    def repeats(self, column: Column) -> float:
        """The share of the rows whose value is in their basket already."""
        return 1 - len(set(zip(self.groups, column.cells, strict=False))) / (len(self.groups) or 1)


def recognise(profile: Profile, given: Options) -> Iterator[Choice]:
    free = unclaimed(profile, given)
    found = [
        (min(item_fit, _fit(key, key_fit, item, profile, given)), key, item)
        for key, key_fit in _keys(profile, free, given)[:MOST]
        for item, item_fit in _items(key, profile, free, given)[:MOST]
    ]
    found.sort(key=lambda each: (-each[0], each[1].is_unique, round(each[1].repeats(each[2]), 1)))
    for fit, key, item in (each for each in found[:MOST] if each[0] and len(given.item) < 2):
        basket, fields = tuple(each.name for each in key.columns), _first_line_fields(key, profile)
        yield Choice(fit, "long", basket, (item.name,), first_line_fields=fields)


def _keys(profile: Profile, free: list[Column], given: Options) -> list[tuple[Key, float]]:
    """What could identify a basket: the keys of the best kind."""

    def key(*columns: Column) -> Key:
        has_gaps = columns[0].filled < 1 and columns[0].is_unique and columns[0].cells[0]
        return Key(columns, profile.in_order and bool(has_gaps) and not says(SLOT, columns[0].name))

    if given.basket:
        return [(key(*map(profile.column, given.basket)), SURE)]
    customers, times = ([c for c in free if c.role == role] for role in ("customer", "time"))
    named = [key(each) for each in free if each.role == "basket"]
    unnamed = [key(c) for c in free if c.role == "id" or (c.role == "plain" and not c.is_sparse)]
    unnamed = [each for each in unnamed if each.columns[0].distinct > 1 and not each.is_unique]
    runs = [each for each in unnamed[: 4 * MOST] if each.columns[0].is_id and each.is_together]
    runs = [each for each in runs if all(each.mixes(other) < 0.1 for other in customers)]

    found: list[tuple[Key, float]] = []
    for each in named + runs:
        [column] = each.columns
        if each.continued and any({*each.groups} <= {*k.groups} for k in runs if not k.continued):
            continue  # it is filled only where another id starts, so it is a field of that basket
        if shared := [other for other in customers if each.mixes(other) > 0.25]:
            found += [(Key((shared[0], column)), LIKELY), (each, LIKELY)]  # it may count visits
        elif each.is_unique:  # it may only number the rows
            is_rivalled = runs or not all(other.is_unique for other in customers)
            found.append((each, POSSIBLE if is_rivalled else LIKELY))
        else:
            is_full = each.continued or column.filled > 0.8
            found.append((each, SURE if each in named and is_full else LIKELY))
    if (best := max((fit for _, fit in found), default=0)) < LIKELY:
        visits = [Key((customer, time)) for customer in customers for time in times]
        others = [*visits, *map(key, customers or times), *unnamed]
        return [(each, POSSIBLE) for each in others if not each.is_unique] + found
    # Of keys that make the same baskets, such as an order's id and its number, one will do.
    alike = {(*k.groups, k.columns[0].distinct): k for k, fit in reversed(found) if fit == best}
    return [(each, best) for each, _ in found if each in alike.values()]


def _items(
    key: Key, profile: Profile, free: list[Column], given: Options
) -> list[tuple[Column, float]]:
    """What could be the item, best first."""
    if given.item:
        return [(profile.column(given.item[0]), SURE)]
    usable = [each for each in free if each.role == "item"]
    usable += [c for c in free if c.role in ("id", "plain") and not c.is_binary][: 4 * MOST]
    # An order's own field is the same on all its lines.
    usable = [each for each in usable if each not in key.columns]
    usable = list(filter(key.mixes, usable)) or usable
    named = _likeliest([each for each in usable if each.role == "item"])
    plain = _likeliest([c for c in usable if c.role != "item" and not cells.counts_up(c.cells)])
    rivals = [each for each in plain if named and not each.mostly(cells.AMOUNT)]
    rivals = [each for each in rivals if each.distinct >= named[0].distinct]
    fullest = max((each.filled for each in named + rivals), default=0)
    if full := [each for each in named if each.filled >= 0.9 * fullest]:
        return [(each, SURE) for each in full]
    label = [profile.column(given.label)] if given.label in profile.columns and not plain else []
    fits = [(each, LIKELY) for each in rivals or plain if each.filled >= 0.9 * fullest]
    return [*fits, *((each, POSSIBLE) for each in named + label)]


def _likeliest(columns: list[Column]) -> list[Column]:
    """Without a line's own id, which is new on each, nor small numbers that stand beside names."""
    columns = [each for each in columns if not each.is_unique] or columns
    names = max((each.distinct for each in columns if not each.mostly(cells.NUMBER)), default=0)
    return [
        each
        for each in columns
        if not each.mostly(cells.NUMBER)
        or each.distinct > names
        or median(cells.number(cell) or 0 for cell in each.cells) > 5
    ]


def _fit(key: Key, key_fit: float, item: Column, profile: Profile, given: Options) -> float:
    """How well the key fits beside this item."""
    column, as_list = key.columns[0], list_fit(item, profile, given)
    is_named, is_pair = item.role == "item" or given.item, len(profile.columns) == 2
    if not given.layout and (as_list == SURE or (as_list and key.is_unique)):
        return POSSIBLE * (as_list == POSSIBLE)
    if key_fit == SURE or (key_fit == LIKELY and is_named and not key.is_unique):
        return SURE
    if key.is_unique:
        return key_fit if is_pair or (is_named and not item.is_sparse) else POSSIBLE
    if key.repeats(item) > 0.5 and column.role not in ("basket", "customer"):
        return POSSIBLE * bool(is_named)
    if as_list > POSSIBLE or any(each.role == "customer" for each in profile.columns.values()):
        return key_fit
    if is_named:
        return LIKELY if is_pair or column.is_id or column.role == "time" else key_fit
    # Of two nameless columns, the ids are numbers, and there are more of them than names.
    are_ids = column.mostly(cells.NUMBER) and column.distinct > item.distinct
    return LIKELY if is_pair and are_ids and not item.mostly(cells.NUMBER) else key_fit


def _first_line_fields(key: Key, profile: Profile) -> tuple[str, ...]:
    """The columns that are filled only on the first line of a basket, if that is the style."""
    starts, longer = set(key.groups), {group for n, group in enumerate(key.groups) if group != n}
    others = [each for each in profile.columns.values() if each not in key.columns]
    filled = {each.name: {n for n, cell in enumerate(each.cells) if cell} for each in others}
    fields = {name: rows for name, rows in filled.items() if rows <= starts}
    is_style = any(rows == starts or len(rows & longer) >= 5 for rows in fields.values())
    return tuple(fields) if profile.in_order and longer and (key.continued or is_style) else ()
