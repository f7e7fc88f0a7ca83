"""Chooses how to read the rows. One clear reading is used; otherwise the user is asked."""

from dataclasses import replace

from ...errors import InputError
from ...options import Options
from ...wording import choices, listed, repeated
from ..rows import Rows
from .choice import LIKELY, SURE, Choice, unclaimed
from .layouts import LAYOUTS
from .profile import Profile, profile

__all__ = ["LAYOUTS", "Choice", "choose", "rank"]


def rank(found: Profile, given: Options) -> list[Choice]:
    """The readings that would work, best first."""
    # An item of the product table says nothing of how the source is laid out.
    own = replace(given, item=tuple(n for n in given.item if n in (found.columns or given.item)))
    readings: list[Choice] = []
    for name in [given.layout] if given.layout else [name for name in LAYOUTS if name != "lines"]:
        readings += LAYOUTS[name].recognise(found, given if name == "long" else own)
    return sorted(readings, key=lambda each: -each.fit)


def choose(rows: Rows, given: Options, notes: list[str]) -> Choice:
    if given.layout == "long" and len(given.item) > 1:
        raise InputError("The long layout has one item column. Give --item once.")
    given = replace(given, layout=given.layout or ("onehot" if given.present else None))
    is_wide = given.layout not in (None, "long") or given.bin or (given.target and given.item[1:])
    if not (rows.columns or (given.item and (given.basket or is_wide))):
        raise InputError("Without --db, name the columns with --basket and --item.")
    found = profile(rows, given)
    readings = rank(found, given)
    best = [each for each in readings if each.fit == readings[0].fit]
    fit = best[0].fit if best else 0
    is_clear = len(best) == 1 and (fit >= LIKELY or given.layout not in (None, "long"))
    if (given.bin or (given.target and not is_clear)) and fit < SURE and not given.layout:
        return choose(rows, replace(given, layout="categorical"), notes)
    has_no_header = {"column1", "column2"} <= rows.untyped
    if not is_clear or (has_no_header and not (given.layout or given.item or given.target)):
        raise _question(best if fit == SURE else readings, found, given, has_no_header)
    [choice] = best
    used = {*choice.basket, *choice.item}
    rest = [each.name for each in unclaimed(found, given) if each.filled and each.name not in used]
    if rest and not (given.item or LAYOUTS[choice.layout].has_names):
        notes.append(f"Not taken as items: {listed(rest)}. Choose the columns with --item.")
    return choice


def _question(
    readings: list[Choice], found: Profile, given: Options, has_no_header: bool
) -> InputError:
    offers = [_as_options(each, readings, given) for each in readings]
    is_named = any(each.role in ("basket", "item") for each in found.columns.values())
    if given.input and found.untyped and not (is_named or given.layout or given.basket):
        offers.insert(1 if has_no_header else 11, ["--layout", "lines"])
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
