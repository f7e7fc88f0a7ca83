"""What shaping takes, `Lines`, and what it gives the mining templates, a `Source`."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..columns.rows import Rows
from ..engines.runner import Relation
from ..options import Options
from ..render import Sql


@dataclass(frozen=True)
class Request:
    """What a call needs of the lines, beyond its options."""

    products: Rows | None  # the product table
    tables: list[Relation]  # those that could be offered as one
    wants_time: bool
    conditions: tuple[str, ...]  # those of --group


@dataclass(frozen=True)
class Lines:
    """The rows, the names of their columns, and the options as far as they are worked out."""

    rows: Rows
    options: Options
    basket: tuple[str, ...]
    item: str
    quantity: str | None
    described_item: str | None = None  # the product table's column to mine instead
    condition: str | None = None  # stands in for --items-where
    aliases: Mapping[str, str] = field(default_factory=dict)  # of the product table's columns

    def described(self, name: str) -> str:
        """What the rows call a column: the product table's, if both have it."""
        return self.aliases.get(name, name)

    def own(self, name: str) -> str:
        """What the rows call a column: the source's, if both have it."""
        return name if name in self.rows.columns else self.described(name)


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
