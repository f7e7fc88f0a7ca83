"""A source in the long layout, as the mining templates see it."""

from dataclasses import dataclass

from ..options import Options
from ..render import Sql
from .choose import Choice


@dataclass(frozen=True)
class Column(Sql):
    """An expression, and the name of the column that it reads."""

    name: str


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
    customer: Column | None = None  # named by --customer, or found
    time: Column | None = None  # named by --time, or found
    conditions: tuple[Sql, ...] = ()  # those of --group
    target_prefix: Sql | None = None  # the literal that starts the items of --target
    before_where: "Source | None" = None  # the baskets without --where
    rereadable: bool = False  # whether reading `rows` again is cheap and gives the same rows

    @property
    def customer_name(self) -> str | None:
        return self.customer.name if self.customer else None

    @property
    def time_name(self) -> str | None:
        return self.time.name if self.time else None


@dataclass(frozen=True)
class Reading:
    """How a source is read: the options with what was worked out, and what the user should know."""

    source: Source
    options: Options
    notes: list[str]
    choice: Choice
