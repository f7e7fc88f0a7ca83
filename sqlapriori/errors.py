"""The errors that sqlapriori raises. Each message names a cause and a remedy."""

from collections.abc import Iterable
from difflib import get_close_matches


class Error(Exception):
    """The base of every sqlapriori error."""


class InputError(Error):
    """An option or the input is wrong."""


class LimitError(Error):
    """The answer would pass a stated limit, so nothing was stored."""


class EngineError(Error):
    """The database failed, or cannot be used just now."""


def not_found(what: str, name: str, known: Iterable[str]) -> InputError:
    """The error for a name that does not exist, with the nearest ones that do."""
    names = {each.casefold(): each for each in known}
    wanted = name.casefold()
    near = get_close_matches(wanted, names) + [each for each in names if wanted in each]
    listed = ", ".join(repr(names[each]) for each in list(dict.fromkeys(near or names))[:8])
    if near:
        return InputError(f"There is no {what} {name!r}. Did you mean {listed}?")
    return InputError(f"There is no {what} {name!r}." + (f" Some are: {listed}." if names else ""))
