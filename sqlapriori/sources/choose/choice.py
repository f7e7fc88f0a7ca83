"""One way to read the rows, and how well it fits them."""

from dataclasses import dataclass

from ...options import Options
from ..names import factors
from .profile import Column, Profile

POSSIBLE = 1  # it would work, so it is offered
LIKELY = 2  # the contents speak for it: it is taken, unless another fits as well
SURE = 3  # the names agree


@dataclass(frozen=True)
class Choice:
    fit: float
    layout: str
    basket: tuple[str, ...]
    item: tuple[str, ...]
    separator: str = ","  # of a list that is written as text
    quantity_mark: str | None = None  # the pattern of "2 x " in such a list
    present: tuple[str, ...] = ()  # what a one-hot cell holds, if no known word for yes
    first_line_fields: tuple[str, ...] = ()  # filled on a basket's first line only
    numbers: tuple[str, ...] = ()  # the item columns that may want ranges


def unclaimed(profile: Profile, given: Options) -> list[Column]:
    """The columns that the options give no part to."""
    taken = {*given.basket, *given.item, *given.category, *factors(given.value, profile.columns)}
    taken_too = (given.by, given.label, given.quantity, given.time, given.target)
    return [each for name, each in profile.columns.items() if name not in {*taken, *taken_too}]
