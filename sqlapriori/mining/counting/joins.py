"""The textbook plan (AprioriTid): a row for each basket and itemset, joined and grouped."""

from collections.abc import Iterable

from ...render import Sql, Table
from ..job import Job
from ..tables import PreparedSource, SizedBaskets


class Joins:
    method = "joins"

    def __init__(self, job: Job, prepared: PreparedSource, items: Table) -> None:
        self.job = job
        self.items = items
        self.basket_items = self.holders = job.make(
            "basket_items", "count/joins/basket_items", lines=prepared.lines, items=items
        )
        self.sized = self._size_baskets(prepared) if prepared.basket_sizes else None

    def singles(self) -> Table:
        return self.job.counted(
            1, "count/singles", class_counts=None, basket_items=self.basket_items, items=self.items
        )

    def pairs(self, shorter: Table) -> Table:
        return self.job.counted(
            2, "count/joins/pairs", basket_items=self.basket_items, items=self.items
        )

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table:
        job, older = self.job, self.holders
        is_last = size == job.options.max_length
        self.holders = find_holders(job, size - 1, shorter, older, self.basket_items, once=is_last)
        job.drop(older if size > 3 and not is_last else None)
        return job.counted(
            size,
            "count/joins/count",
            candidates=candidates,
            holders=self.holders,
            basket_items=self.basket_items,
        )

    def close(self) -> None:
        self.job.drop(self.holders if self.holders != self.basket_items else None)
        self.job.drop(None if self.sized else self.basket_items)

    def _size_baskets(self, prepared: PreparedSource) -> SizedBaskets:
        baskets = self.job.make(
            "baskets",
            "count/joins/baskets",
            basket_sizes=prepared.basket_sizes,
            segments=prepared.segments,
            lines=prepared.lines,
            relatives=prepared.relatives,
            items=self.items,
        )
        basket_items = self.job.subquery(
            "sized_items",
            "count/joins/sized_items",
            baskets=baskets,
            basket_items=self.basket_items,
            carried=self.job.carried,
        )
        counts = self.job.make(
            "class_counts", "count/class_counts", basket_items=basket_items, shape=None
        )
        return SizedBaskets(baskets, basket_items, self.items, counts, has_signatures=False)


def find_holders(
    job: Job,
    size: int,
    itemsets: Table,
    previous: Table,
    basket_items: Table,
    carried: list[Sql] | None = None,
    added: Iterable[str] = (),
    once: bool = False,
) -> Table:
    """The baskets that hold the itemsets of one size, from those of the size before.

    Columns are `carried` over from there, and `added` from the last item with the size as a suffix.
    If they will be read just `once`, they are not stored.
    """
    return (job.subquery if once else job.make)(
        f"holders_{size}",
        "count/joins/holders",
        size=size,
        itemsets=itemsets,
        previous=previous,
        basket_items=basket_items,
        added=list(map(Sql, added)),
        carried=carried or job.shared["basket_id"],
    )
