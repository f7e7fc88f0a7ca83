"""A source in the long layout, as the mining templates see it."""

from dataclasses import dataclass

from ..options import Options
from ..render import Sql


@dataclass(frozen=True)
class Category:
    column: Sql
    prefix: Sql  # the literal that starts its items' names


@dataclass(frozen=True)
class Source:
    """`rows` can follow FROM, and the other fragments are expressions over its columns."""

    rows: Sql
    basket: tuple[Sql, ...]
    item: Sql
    segment: Sql | None = None
    label: Sql | None = None
    categories: tuple[Category, ...] = ()  # narrowest first
    value: Sql | None = None
    before_where: Sql | None = None  # `rows` without --where
    steady: bool = False  # whether reading `rows` again is cheap and gives the same rows


@dataclass(frozen=True)
class Reading:
    """How a source is read: the options with what was worked out, and what the user should know."""

    source: Source
    options: Options
    notes: list[str]
