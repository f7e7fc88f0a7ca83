"""Chooses how to read the rows. One clear reading is used; otherwise the user is asked."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from ...columns.rows import Rows
from ...errors import InputError
from ...options import Options
from ...wording import choices, listed, repeated
from . import lists, long, wide
from .profile import LIKELY, SURE, Choice, Profile, profile

__all__ = ["LAYOUTS", "SURE", "Choice", "choose", "profile", "rank"]


@dataclass(frozen=True)
class Layout:
    """A new one needs a record below, a name in options.py and a template for its cells."""

    recognise: Callable[[Profile], Iterator[Choice]]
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


def rank(found: Profile) -> list[Choice]:
    """The readings that would work, best first."""
    given = found.given
    # An item of the product table says nothing of how the source is laid out.
    own = replace(given, item=tuple(n for n in given.item if n in (found.columns or given.item)))
    readings: list[Choice] = []
    for name in [given.layout] if given.layout else [name for name in LAYOUTS if name != "lines"]:
        readings += LAYOUTS[name].recognise(found if name == "long" else replace(found, given=own))
    return sorted(readings, key=lambda each: -each.fit)


def choose(rows: Rows, given: Options) -> Choice:
    given = replace(given, layout=given.layout or ("onehot" if given.present else None))
    is_wide = given.layout not in (None, "long")
    if given.layout == "long" and len(given.item) > 1:
        raise InputError("The long layout has one item column. Give --item once.")
    if given.layout == "lines" and "list" not in rows.columns.values():
        raise InputError("--layout lines is for a text file. For a column of lists, use list.")
    is_records = given.bin or (given.target and given.item[1:])
    if not (rows.columns or (given.item and (given.basket or is_wide or is_records))):
        raise InputError("Without --db, name the columns with --basket and --item.")
    found = profile(rows, given)
    readings = rank(found)
    fit = readings[0].fit if readings else 0
    best = [each for each in readings if each.fit == fit]
    is_clear = len(best) == 1 and (fit >= LIKELY or is_wide)
    if (given.bin or (given.target and not is_clear)) and fit < SURE and not given.layout:
        return choose(rows, replace(given, layout="categorical"))
    if not is_clear or (found.has_no_header and not (given.layout or given.item or given.target)):
        raise _question(best if fit == SURE else readings, found)
    [choice] = best
    rest = [c.name for c in found.free if c.filled and c.name not in choice.basket + choice.item]
    if rest and not (given.item or LAYOUTS[choice.layout].has_names):
        rows.notes.append(f"Not taken as items: {listed(rest)}. Choose the columns with --item.")
    return choice


def _question(readings: list[Choice], found: Profile) -> InputError:
    given = found.given
    offers = [_as_options(each, readings, given) for each in readings]
    is_table = found.having("basket", "item") or given.layout or given.basket
    if given.input and found.untyped and not is_table:
        offers.insert(1 if found.has_no_header else 11, ["--layout", "lines"])
    if offers:
        return choices("how to read the baskets and their items", offers)
    return InputError(
        "No columns are clearly the basket and its items. Name them with --basket COL and "
        f"--item COL, or give a --layout. They are: {listed(list(found.columns), 30)}."
    )


def _as_options(choice: Choice, readings: list[Choice], given: Options) -> list[str]:
    """What to add to the given options to get this reading, and no other."""
    is_long = choice.layout == "long"
    has_rival = any(each.layout == choice.layout and each.item != choice.item for each in readings)
    is_list = any(each.item == choice.item and each.layout == "list" for each in readings)
    return [
        *repeated("--layout", [choice.layout] * (is_list or not is_long)),
        *repeated("--basket", () if given.basket else choice.basket),
        *repeated("--item", choice.item if (is_long or has_rival) and not given.item else ()),
        *repeated("--present", choice.present),
    ]
