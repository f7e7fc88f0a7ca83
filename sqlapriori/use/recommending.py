"""What a caller asks of `recommend`, and how the rules answer it for one cart."""

from dataclasses import dataclass
from typing import Any

import duckdb

from ..engines import Session
from ..engines.duck import DuckDBRunner
from ..errors import InputError
from ..options import Options, checked, several, switch, whole
from ..render import Sql
from ..sources import ranged
from .published import Published, measure, measures

METHODS = ("rules", "related")
RANK_BY = "confidence"
PER_BASKET = 5


@dataclass(frozen=True)
class Request:
    limit: Any = None
    method: str | None = None
    rank_by: str | None = None
    customer: Any = None  # an id for one cart, and a column for many
    new_only: bool = False

    @property
    def places(self) -> int:
        return PER_BASKET if self.limit is None else checked("limit", whole, self.limit)

    def uses_related(self, is_stored: bool) -> bool:
        """Unless the caller chose, or said how to rank rules, the lists serve where they exist."""
        if self.method not in (None, *METHODS):
            raise InputError(f"--method cannot be {self.method!r}: choose rules or related.")
        if self.method == "related" and self.rank_by:
            raise InputError("--rank-by ranks rules. Drop it, or use --method rules.")
        related = self.method == "related" or (is_stored and not (self.method or self.rank_by))
        if checked("new_only", switch, self.new_only) and not related:
            raise needs_related("--new-only")
        return related


@dataclass(frozen=True)
class Suggestions:
    """A SELECT for a private database, and what the user should know about its rows."""

    runner: DuckDBRunner
    select: Sql
    notes: list[str]
    by: str | None = None  # what the segments are of, where that is known

    @classmethod
    def of(cls, private: DuckDBRunner, table: Sql, notes: list[str]) -> "Suggestions":
        names = list(private.columns(table))
        order = [private.dialect.identifier(name) for name in names[: names.index("rank") + 1]]
        select = private.dialect.render("use/in_rank_order", table=table, columns=order)
        return cls(private, select, notes)

    @classmethod
    def fetched(cls, session: Session, table: Sql, notes: list[str]) -> "Suggestions":
        return cls.of(session.snapshot({"suggestions": table}), Sql("suggestions"), notes)

    @property
    def rows(self) -> duckdb.DuckDBPyRelation:
        return self.runner.rows_of(self.select)


def needs_related(option: str) -> InputError:
    return InputError(
        f"Rules know nothing of a customer's past. Drop {option}, or make lists with "
        "`sqlapriori related --customer COL` and use those."
    )


def ranking(options: Options, rank_by: str | None) -> dict[str, Any]:
    """What use/suggestive needs to rank all the rules of a run."""
    column = measure(rank_by or RANK_BY, measures(options))
    return {"rank_by": column, "ascending": column.text == "p_value", "cart": None, "segments": []}


def in_ranges(run: Options, cart: Any) -> list[str]:
    """A record's numbers as the run's items: age=27 as age=18..35."""
    return [ranged(run, item) for item in several(cart)]


def for_cart(published: Published, cart: Any, request: Request, segment: Any) -> Sql:
    if request.customer is not None:
        raise needs_related("--customer")
    context = ranking(published.options, request.rank_by) | {
        "cart": published.items(cart, unknown_ok=True),
        "segments": published.segments(segment),
    }
    return published.render(
        "use/cart_suggestions",
        rules=published.render("use/suggestive", rules=Sql("rules"), **context),
        limit=None if request.limit is None else request.places,
    )
