"""What both fast plans start from: a row for each basket, with a list of its items."""

from dataclasses import dataclass

from ...render import Table
from .. import guards, prepare
from ..job import Job
from ..tables import PreparedSource
from .choice import Shape


@dataclass(frozen=True)
class Baskets:
    table: Table
    items: Table  # with their bits in a basket's signature
    shape: Shape | None

    def count_singles(self, job: Job) -> Table:
        held = job.subquery("held", "count/bitmaps/basket_items", baskets=self.table)
        return job.counted(1, "count/singles", basket_items=held, items=self.items)


def group(job: Job, prepared: PreparedSource, items: Table) -> Baskets:
    items = job.make("item_bits", "count/bitmaps/item_bits", items=items)
    table = job.runner.make_in_parts(
        "baskets",
        "count/bitmaps/baskets",
        prepare.total_lines(job, prepared),
        lines=prepared.lines,
        items=items,
        **job.shared,
    )
    shape = None
    for figures in job.fetch(
        "count/bitmaps/shape", baskets=table, items=items, segments=prepared.segments
    ):
        shape = Shape(table.rows or 0, *figures)
        guards.check_longest_basket(job, shape.longest)
    return Baskets(table, items, shape)
