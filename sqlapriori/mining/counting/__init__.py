"""Counts the baskets that hold each candidate, by one of three plans. All give the same counts.

joins   The textbook's: plain joins and GROUP BY over a row for each basket and item.
dense   Each item has a bitmap over all baskets, and an itemset's bitmap is the AND of its items'.
sparse  Pairs are counted straight from the baskets. Longer itemsets use bitmaps that range over
        just the baskets that hold their rarest item, the anchor.
"""

from typing import Protocol

from ...render import Table
from .. import guards
from ..job import Job
from ..tables import PreparedSource, SizedBaskets
from . import baskets
from .choice import choose
from .dense import Dense
from .joins import Joins
from .sparse import Sparse


class Counter(Protocol):
    """Ask for the sizes in order. Each answer has the counts of all itemsets that are frequent,
    and of some or all that are not. `shorter` has the frequent itemsets of one item fewer.
    """

    sized: SizedBaskets | None  # if the source has its baskets' sizes; they outlast `close`

    @property
    def method(self) -> str:
        """How the latest level was counted, for the levels table."""

    def singles(self) -> Table: ...

    def pairs(self, shorter: Table) -> Table: ...

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table: ...

    def close(self) -> None:
        """Drop the plan's own work tables."""


def counter_for(job: Job, prepared: PreparedSource, items: Table) -> Counter:
    job.step("Grouping the baskets")
    if job.options.plan == "joins":
        return Joins(job, prepared, items)
    grouped = baskets.group(job, prepared, items)
    guards.check_longest_basket(job, grouped.shape.longest if grouped.shape else 0)
    if job.options.plan == "auto":
        return Auto(job, prepared, grouped)
    return Dense(job, grouped) if job.options.plan == "dense" else Sparse(job, prepared, grouped)


def plan_for(job: Job, prepared: PreparedSource, items: Table) -> str:
    """The plan that `auto` would start with, for an export to write down."""
    return choose(baskets.group(job, prepared, items).shape)


class Auto:
    """Follows `choose`, and asks it again once the number of candidate triples is known."""

    def __init__(self, job: Job, prepared: PreparedSource, grouped: baskets.Baskets) -> None:
        self.shape, self.sized = grouped.shape, grouped.sized
        self.plans: dict[str, Counter] = {
            "dense": Dense(job, grouped),
            "sparse": Sparse(job, prepared, grouped),
        }
        self.plan = self.plans[choose(self.shape)]

    @property
    def method(self) -> str:
        return self.plan.method

    def singles(self) -> Table:
        return self.plan.singles()

    def pairs(self, shorter: Table) -> Table:
        return self.plan.pairs(shorter)

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table:
        if size == 3:
            self.plan = self.plans[choose(self.shape, candidates.rows or 0)]
        return self.plan.longer(size, candidates, shorter)

    def close(self) -> None:
        for plan in self.plans.values():
            plan.close()
