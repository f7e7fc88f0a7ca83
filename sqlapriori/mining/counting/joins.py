"""The textbook plan (AprioriTid): a row for each basket and itemset, joined and grouped."""

from ...render import Table
from ..job import Job
from ..tables import PreparedSource


class Joins:
    method = "joins"

    def __init__(self, job: Job, prepared: PreparedSource, items: Table) -> None:
        self.job = job
        self.items = items
        self.basket_items = self.holders = job.make(
            "basket_items", "count/joins/basket_items", lines=prepared.lines, items=items
        )

    def singles(self) -> Table:
        return self.job.counted(
            1, "count/singles", basket_items=self.basket_items, items=self.items
        )

    def pairs(self, shorter: Table) -> Table:
        return self.job.counted(
            2, "count/joins/pairs", basket_items=self.basket_items, items=self.items
        )

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table:
        job, older = self.job, self.holders
        is_last = size == job.options.max_length
        self.holders = (job.subquery if is_last else job.make)(
            f"holders_{size - 1}",
            "count/joins/holders",
            size=size - 1,
            itemsets=shorter,
            previous=older,
            basket_items=self.basket_items,
            carried=job.shared["basket_id"],
        )
        job.drop(older if size > 3 and not is_last else None)
        return job.counted(
            size,
            "count/joins/count",
            candidates=candidates,
            holders=self.holders,
            basket_items=self.basket_items,
        )

    def close(self) -> None:
        self.job.drop(self.basket_items, self.holders)
