"""Works out the basket and item columns of the long layout, or lists the readings."""

import shlex

from ...errors import InputError
from ...options import Options
from ...wording import choices, listed, repeated
from .. import cells
from ..names import BASKET, CUSTOMER, DATE, DETAIL, ITEM, factors, says
from .sample import Sample

Columns = tuple[tuple[str, ...], str]  # of the basket, and of the item


def long_columns(sample: Sample, given: Options) -> Columns:
    if len(given.item) > 1:
        raise InputError(
            "The long layout has one item column. Give --item once, or choose another --layout."
        )
    if given.basket and given.item:
        return given.basket, given.item[0]
    if not sample.rows.columns:
        raise InputError("Without --db, name the columns with --basket and --item.")
    baskets, sure_of_basket = _baskets(sample, given)
    items, sure_of_item = _items(sample, given)
    readings = [(basket, item) for basket in baskets for item in items if item not in basket]
    if len(readings) == 1 and sure_of_basket and sure_of_item:
        return readings[0]
    if len(sample.rows.columns) == len(readings) == 2 and not (given.basket or given.item):
        # Of two nameless columns, the ids are numbers, and there are more of them than names.
        for (ids,), names in readings:
            numeric = [all(map(cells.NUMBER.fullmatch, _filled(sample, n))) for n in (ids, names)]
            distinct = sample.distinct([ids, names])
            if numeric == [True, False] and distinct[ids] > distinct[names] and sure_of_basket:
                return (ids,), names
    pasted = [[*repeated("--basket", basket), "--item", item] for basket, item in readings[:10]]
    free = unclaimed(sample, given)
    if not (given.basket or given.item or any(says(p, n) for n in free for p in (BASKET, ITEM))):
        pasted += [["--layout", "categorical"]] * (len(free) > 1 and len(readings) != 1)
        pasted += [["--layout", "lines"]] * bool(sample.rows.untyped and len(readings) != 1)
    if not readings:
        other = "".join(f"\nOr add {shlex.join(words)}." for words in pasted)
        names = name_them(sample, "--basket COL and --item COL")
        raise InputError(
            f"No column is clearly the {'item' if baskets else 'basket'}. {names}{other}"
        )
    raise choices("which basket and item columns to mine", pasted)


def _baskets(sample: Sample, given: Options) -> tuple[list[tuple[str, ...]], bool]:
    """What could identify a basket, and whether one such reading may be taken unasked."""
    if given.basket:
        return [given.basket], True
    kinds = sample.rows.columns
    usable = [name for name in _plain(sample, given) if not says(ITEM, name)]
    named = [name for name in usable if says(BASKET, name)]
    if named == usable and len(named) == 1:
        return [(named[0],)], True
    sample.distinct(named)
    if repeating := [name for name in named if not sample.is_unique(name)]:
        return [(name,) for name in repeating], True
    sample.distinct(usable)
    usable = [name for name in usable if kinds[name] != "float" and not sample.is_unique(name)]
    customers = [name for name in usable if says(CUSTOMER, name)]
    dates = [name for name in usable if kinds[name] == "time" or says(DATE, name)]
    others = [name for name in usable if name not in customers + dates and not says(DETAIL, name)]
    visits = [(customer, date) for customer in customers for date in dates]
    if named:  # but with one row each, so these may number the rows
        return [*visits, *((name,) for name in customers + named)], not customers
    singles = others + customers + ([] if customers else dates)
    return [*visits, *((name,) for name in singles)], not customers


def _items(sample: Sample, given: Options) -> tuple[list[str], bool]:
    """What could be the item, and whether one such reading may be taken unasked."""
    if given.item:
        return list(given.item), True
    kinds = sample.rows.columns
    usable = [name for name in _plain(sample, given) if not says(BASKET, name)]
    if named := [name for name in usable if says(ITEM, name)]:
        if len(named) > 1:  # an item_id that is new in every row is the line's own
            sample.distinct(named)
            named = [name for name in named if not sample.is_unique(name)] or named
        return named, True
    usable = [name for name in usable if kinds[name] != "float" and not says(CUSTOMER, name)]
    plain = [name for name in usable if kinds[name] != "time" and not says(DETAIL, name)]
    if len(plain) > 1:
        sample.distinct(plain)
        plain = [name for name in plain if not sample.is_unique(name)] or plain
    if not plain and given.label:
        return [given.label], False
    has_basket = given.basket or any(says(BASKET, name) for name in kinds)
    return plain or usable, bool(has_basket) and (bool(plain) or len(kinds) == 2)


def _plain(sample: Sample, given: Options) -> list[str]:
    kinds = sample.rows.columns
    return [n for n in unclaimed(sample, given) if kinds[n] not in ("list", "nested", "boolean")]


def _filled(sample: Sample, name: str) -> list[str]:
    return [cell for cell in sample.values[name] if cell]


def name_them(sample: Sample, options: str) -> str:
    return f"Name the columns with {options}. They are: {listed(list(sample.rows.columns), 30)}."


def unclaimed(sample: Sample, given: Options) -> list[str]:
    """The columns that the options give no part to."""
    taken = {*given.basket, *given.item, given.by, given.label, *given.category}
    taken |= {given.quantity, given.time, given.customer, given.value, *factors(given.value, [])}
    return [name for name in sample.rows.columns if name not in taken]
