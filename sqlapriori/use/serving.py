"""Serves carts from the lists that `related` stores: one cart by a query, many in batches."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..engines import stored
from ..engines.duck import DuckDBRunner
from ..engines.runner import Runner
from ..errors import InputError
from ..mining.job import Job
from ..options import several
from ..render import Sql, Table
from ..sources import match
from ..wording import counted
from .published import ItemNames
from .recommending import Request

FAINTEST = 0.01  # weaker links make no guess better, and are up to half of the work
LINES_PER_BATCH = 30_000  # so few that DuckDB adds up their votes within the processor's cache


@dataclass
class Lists:
    """The tables related and perhaps purchases, where a runner can read them."""

    runner: Runner
    tables: Mapping[str, Sql]

    @classmethod
    def stored(cls, runner: Runner, prefix: str) -> "Lists":
        found = stored.to_load(runner, runner.relations(), prefix, "related")
        return cls(runner, {name: table.sql for name, table in found.items()})

    @cached_property
    def context(self) -> dict[str, Any]:
        columns = {name.lower() for name in self.runner.columns(self.tables["related"])}
        shape = {"by": "segment" in columns, "labels": "item_label" in columns}
        return {"purchases": None, **self.tables, **shape, "faintest": FAINTEST}

    def for_cart(self, items: Any, request: Request, segment: Any) -> tuple[Sql, list[str]]:
        """A SELECT of the suggestions, and a sentence on each thing that was passed over."""
        self.check_past(request)
        customer = request.customer
        literal = self.runner.dialect.literal
        cart, notes = self.look_up(items)
        buyer = None if customer is None else literal(str(customer))
        if buyer and not self._fetch("knows_customer", customer=buyer):
            notes.append(f"The customer {str(customer)!r} has bought nothing yet.")
        select = self.runner.dialect.render(
            "use/related/cart",
            cart=list(map(literal, cart)),
            segments=list(map(literal, self._segments(segment))),
            customer=buyer,
            new_only=request.new_only,
            limit=request.places,
            **self.context,
        )
        return select, notes

    def look_up(self, items: Any) -> tuple[list[str], list[str]]:
        """The products that go by these names, and a sentence on each name that none has."""
        wanted = list(several(items))
        literals = list(map(self.runner.dialect.literal, wanted))
        if not wanted or len(self._fetch("names", wanted=literals)) == len(wanted):
            return wanted, []
        names = ItemNames("product", self._fetch("names", wanted=[]))
        return names.items(wanted, unknown_ok=True), names.unknown(wanted)

    def check_past(self, request: Request) -> None:
        has_customer = request.customer is not None
        if request.new_only and not has_customer:
            raise InputError("--new-only needs to know who is buying. Add --customer.")
        if has_customer and "purchases" not in self.tables:
            raise InputError(
                "The customers' purchases are not stored. Store them with "
                "`sqlapriori related --customer COL`, or drop --customer."
            )

    def _segments(self, names: Any) -> list[str]:
        wanted = () if names is None else several(names)
        if wanted and not self.context["by"]:
            raise InputError("These lists have no segments. Drop --segment, or use related --by.")
        known = [name for (name,) in self._fetch("segment_names")] if wanted else []
        return [match("segment", name, known) for name in wanted]

    def _fetch(self, name: str, **context: Any) -> list[tuple[Any, ...]]:
        return self.runner.fetch(f"use/related/{name}", **self.context | context)


class Carts:
    """Many carts, ready to be scored. If `with_customers`, their `lines` have a `customer`."""

    def __init__(
        self, job: Job, lists: Lists, lines: Table, with_customers: bool, loose: bool = False
    ) -> None:
        self.job = job
        job.step("Indexing the lists")
        self.context = lists.context | {"lines": lines, "with_customers": with_customers}
        self._make("catalogue")
        self._make("links")
        self.context["past"] = self._make("past") if with_customers else None
        job.step("Grouping the baskets")
        known = self._make("known", loose=loose)
        [(total, unknown, self._stranger)] = job.fetch("use/related/unknown", known=known)
        self._lines, self._unknown = int(total), int(unknown)
        self.context["carts"] = job.runner.make_in_parts(
            "carts", "use/related/carts", self._lines, **job.shared | self.context
        )

    def check_items(self) -> list[str]:
        """Carts that name their items in another way would all get the best sellers."""
        if self._unknown and self._unknown == self._lines:
            raise InputError(
                f"None of the baskets' items, such as {self._stranger!r}, is a product that "
                "`related` listed. Name the column that it read with --item."
            )
        passed = f"Passed over {counted(self._unknown, 'line')} whose item has no list"
        return [f"{passed}, such as {self._stranger!r}."] if self._unknown else []

    def best(
        self, limit: int, by_cart: bool = True, by_past: bool = False, new_only: bool = False
    ) -> Table:
        """Each `cart`, with the `id` and `place` of its best products."""
        job, template = self.job, "use/related/best"
        context = job.shared | self.context | {"limit": limit, "new_only": new_only}
        context |= {name: None for name, on in [("links", by_cart), ("past", by_past)] if not on}
        if not isinstance(job.runner, DuckDBRunner):
            return job.make("best", template, batch=None, **context)
        [(last,)] = job.fetch("use/related/last_cart", **self.context)
        size = max(1, last * LINES_PER_BATCH // max(self._lines, 1))
        step = size * int(job.runner.setting("threads"))
        best = job.make("best", template, batch=range(1), **context)
        render = job.runner.dialect.render
        for first in range(1, last + 1, step):
            job.step(f"Scoring the baskets: {first / last:.0%} done")
            starts = range(first, min(first + step, last + 1), size)
            batches = [render(template, batch=range(n, n + size), **context) for n in starts]
            job.runner.run("insert", best, render("use/related/together", batches=batches))
        return Table(best.text)

    def explained(self, best: Table, ids: list[Sql]) -> Table:
        """The rows to store, with their reasons. `ids` name the baskets' columns."""
        with self.job.runner.small_keys():
            self._make("reasons", best=best)
        return self.job.make("scores", "use/related/scores", best=best, ids=ids, **self.context)

    def _make(self, name: str, **more: Any) -> Table:
        table = self.job.make(name, f"use/related/{name}", **self.context | more)
        self.context[name] = table
        return table
