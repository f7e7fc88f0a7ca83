"""Recognises the long layout: a basket column groups a few distinct items."""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from statistics import median

from ...columns import cells
from ...columns.names import SLOT, says
from .lists import list_fit
from .profile import LIKELY, POSSIBLE, SURE, Choice, Column, Profile

MOST = 8  # keys to try, items to try with each, and readings to offer


class Key:
    """Columns that could identify a basket, and how they group the first rows."""

    def __init__(self, *columns: Column) -> None:
        self.names, self.first = tuple(each.name for each in columns), columns[0]
        has_gaps = self.first.filled < 1 and self.first.is_unique and self.first.cells[0]
        self.continued = bool(has_gaps) and not says(SLOT, self.first.name)  # see Choice
        self.is_unique = self.first.is_unique and len(columns) == 1 and not self.continued
        self.groups: list[int] = []  # for each row, the first row of its basket
        starts: dict[object, int] = {}
        for n, id in enumerate(zip(*(each.cells for each in columns), strict=True)):
            without_id = self.groups[-1] if self.continued and n else n
            self.groups.append(starts.setdefault(id, n) if all(id) else without_id)

    def runs(self) -> bool:
        """Whether a basket has a few lines, which follow each other."""
        rows, runs, count = len(self.groups), len(list(groupby(self.groups))), len({*self.groups})
        return 1.1 * count < rows <= 100 * count and rows - runs >= 0.9 * (rows - count)

    def mixes(self, column: Column) -> float:
        """The share of the rows that are in a basket with several values of the column."""
        pairs = {pair for pair in zip(self.groups, column.cells, strict=False) if pair[1]}
        values = Counter(group for group, _ in pairs)
        return sum(values[group] > 1 for group in self.groups) / (len(self.groups) or 1)

    def is_counted_by(self, column: Column) -> bool:
        """Whether the column numbers each basket's lines, as 10, 20, 30 do."""
        sizes = Counter(self.groups)
        is_few = len(sizes) > 1 and column.distinct == max(sizes.values())
        return is_few and column.mostly(cells.NUMBER) and len({column.cells[n] for n in sizes}) == 1

    def repeats(self, column: Column) -> float:
        """The share of the rows whose value is in their basket already."""
        return 1 - len(set(zip(self.groups, column.cells, strict=False))) / (len(self.groups) or 1)


def recognise(profile: Profile) -> Iterator[Choice]:
    found = [
        (min(item_fit, _fit(key, key_fit, item, profile)), key, item)
        for key, key_fit in list(_keys(profile).items())[:MOST]
        for item, item_fit in list(_items(key, profile).items())[:MOST]
    ]
    found.sort(key=lambda each: (-each[0], each[1].is_unique, round(each[1].repeats(each[2]), 1)))
    for fit, key, item in found[:MOST]:
        if fit and len(profile.given.item) < 2:
            yield Choice(fit, "long", key.names, (item.name,), continued=key.continued)


def _keys(profile: Profile) -> dict[Key, int]:
    """What could identify a basket: the keys of the best kind."""
    if profile.given.basket:
        return {Key(*profile.named(profile.given.basket)): SURE}
    customers, times = profile.having("customer"), profile.having("time")
    unnamed = [c for c in profile.having("id", "plain") if c.role == "id" or not c.is_sparse]
    others = [key for key in map(Key, unnamed[: 4 * MOST]) if key.first.distinct > 1]
    runs = [key for key in others if key.first.is_id and not key.is_unique and key.runs()]
    runs = [key for key in runs if all(key.mixes(each) < 0.1 for each in customers)]
    fits: dict[Key, int] = {}
    for key in [*map(Key, profile.having("basket")), *runs]:
        if key.continued and any({*key.groups} <= {*k.groups} for k in runs if not k.continued):
            continue  # it is filled only where another id starts, so it is a field of that basket
        if shared := [each for each in customers if key.mixes(each) > 0.25]:
            fits |= {Key(shared[0], key.first): LIKELY, key: LIKELY}  # it may count visits
        elif key.is_unique:  # it may only number the rows
            fits[key] = POSSIBLE if runs or not all(c.is_unique for c in customers) else LIKELY
        else:
            fits[key] = LIKELY + (key not in runs and (key.continued or key.first.filled > 0.8))
    if (best := max(fits.values(), default=0)) < LIKELY:
        visits = [Key(customer, time) for customer in customers for time in times]
        others = [*visits, *map(Key, customers or times), *others]
        return {key: POSSIBLE for key in others if not key.is_unique} | fits
    # Of keys that make the same baskets, such as an order's id and its number, one will do.
    alike = {(*key.groups, key.first.distinct): key for key in reversed(fits) if fits[key] == best}
    return {key: best for key in fits if key in alike.values()}


def _items(key: Key, profile: Profile) -> dict[Column, int]:
    """What could be the item, best first."""
    if profile.given.item:
        return {profile.named(profile.given.item)[0]: SURE}
    plain = [each for each in profile.having("id", "plain") if not each.is_binary][: 4 * MOST]
    usable = [each for each in profile.having("item") + plain if each.name not in key.names]
    usable = list(filter(key.mixes, usable)) or usable  # an order's own field does not vary
    named = _likeliest([each for each in usable if each.role == "item"])
    plain = [c for c in usable if c.role != "item" and not cells.counts_up(c.cells)]
    plain = _likeliest([each for each in plain if not key.is_counted_by(each)] or plain)
    if named:  # only a fuller column of as many names can beat it
        plain = [c for c in plain if c.distinct >= named[0].distinct and not c.mostly(cells.AMOUNT)]
    full = 0.9 * max(each.filled for each in named + plain) if named else 0
    likely = {each: LIKELY for each in plain if each.filled >= full}
    return {c: SURE for c in named if c.filled >= full} or likely | dict.fromkeys(named, POSSIBLE)


def _likeliest(columns: list[Column]) -> list[Column]:
    """Without a line's own id, which is new on each, nor small numbers that stand beside names."""
    columns = [each for each in columns if not each.is_unique] or columns
    names = max((each.distinct for each in columns if not each.mostly(cells.NUMBER)), default=0)
    numbers = [each for each in columns if each.mostly(cells.NUMBER) and each.distinct <= names]
    small = [c for c in numbers if median(cells.number(cell) or 0 for cell in c.cells) <= 5]
    return [each for each in columns if each not in small]


def _fit(key: Key, key_fit: int, item: Column, profile: Profile) -> int:
    """How well the key fits beside this item."""
    column, as_list = key.first, list_fit(item, profile)
    is_named, is_pair = item.role == "item" or profile.given.item, len(profile.columns) == 2
    if not profile.given.layout and (as_list == SURE or (as_list and key.is_unique)):
        return POSSIBLE * (as_list == POSSIBLE)
    if key_fit == SURE or (key_fit == LIKELY and is_named and not key.is_unique):
        return SURE
    if key.is_unique:
        return key_fit if is_pair or (is_named and not item.is_sparse) else POSSIBLE
    if key.repeats(item) > 0.5 and column.role not in ("basket", "customer"):
        return POSSIBLE * bool(is_named)
    if is_named:
        is_likely = is_pair or column.is_id or column.role == "time"
    else:  # of two nameless columns, the ids are numbers, and there are more of them than names
        are_ids = column.mostly(cells.NUMBER) and column.distinct > item.distinct
        is_likely = is_pair and are_ids and not item.mostly(cells.NUMBER)
    return LIKELY if is_likely and as_list < LIKELY and not profile.having("customer") else key_fit
