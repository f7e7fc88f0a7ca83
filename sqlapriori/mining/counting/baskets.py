"""What both fast plans start from: a row for each basket, with a list of its items."""

from dataclasses import dataclass

from ...render import Table
from .. import guards, prepare
from ..job import Job
from ..tables import PreparedSource, SizedBaskets
from .choice import Shape


@dataclass(frozen=True)
class Baskets:
    table: Table
    items: Table  # with their bits in a basket's signature
    shape: Shape | None
    sized: SizedBaskets | None

    def count_singles(self, job: Job) -> Table:
        held = job.subquery("held", "count/bitmaps/basket_items", baskets=self.table, carried=[])
        return job.counted(1, "count/singles", basket_items=held, items=self.items)


def group(job: Job, prepared: PreparedSource, items: Table) -> Baskets:
    items = job.make("item_bits", "count/bitmaps/item_bits", items=items)
    table = job.runner.make_in_parts(
        "baskets",
        "count/bitmaps/baskets",
        prepare.total_lines(job, prepared),
        lines=prepared.lines,
        items=items,
        segments=prepared.segments,
        basket_sizes=prepared.basket_sizes,
        relatives=prepared.relatives,
        **job.shared,
    )
    shape = None
    for figures in job.fetch(
        "count/bitmaps/shape", baskets=table, items=items, segments=prepared.segments
    ):
        shape = Shape(*map(int, figures))
        guards.check_longest_basket(job, shape.longest)
    return Baskets(table, items, shape, sized(job, table, items) if prepared.basket_sizes else None)


def sized(job: Job, baskets: Table, items: Table) -> SizedBaskets:
    basket_items = job.subquery(
        "basket_items", "count/bitmaps/basket_items", baskets=baskets, carried=job.carried
    )
    return SizedBaskets(baskets, basket_items, items)
