"""What both fast plans start from: a row for each basket, with a list of its items."""

from dataclasses import dataclass, replace

from ...render import Table
from .. import prepare
from ..job import Job
from ..tables import PreparedSource, SizedBaskets
from .choice import BASKETS_PER_WORD, Shape


@dataclass(frozen=True)
class Baskets:
    """Listing a basket's pairs takes the square of its length, so a few huge ones are set aside.

    The items' `huge_bits` then say which of those hold them, and `shape` is that of the rest.
    """

    table: Table
    items: Table  # with their bits in a basket's signature
    shape: Shape | None
    sized: SizedBaskets | None
    set_aside: int = 0
    longest_kept: int = 0

    def usual(self, job: Job) -> Table:
        """The baskets that are not set aside."""
        baskets = job.runner.sliced(self.table)
        if not self.set_aside:
            return baskets
        context = {"baskets": baskets, "longest": self.longest_kept}
        return job.view("usual_baskets", "count/bitmaps/usual_baskets", **context)

    def count_singles(self, job: Job) -> Table:
        held = job.subquery("held", "count/bitmaps/basket_items", baskets=self.table, carried=[])
        counts = self.sized and self.sized.class_counts
        return job.counted(
            1, "count/singles", class_counts=counts, basket_items=held, items=self.items
        )


def group(job: Job, prepared: PreparedSource, items: Table) -> Baskets:
    baskets = group_all(job, prepared, items)
    if baskets.shape and baskets.shape.longest >= prepare.HUGE:
        baskets = _set_aside_huge(job, prepared, baskets, baskets.shape)
    return baskets


def group_all(job: Job, prepared: PreparedSource, items: Table) -> Baskets:
    """None is set aside or refused, so listing all their pairs is not safe."""
    items = job.make("item_bits", "count/bitmaps/item_bits", items=items)
    with job.runner.as_written():
        table = job.runner.make_in_parts(
            "baskets",
            "count/bitmaps/baskets",
            prepared.total_lines,
            lines=prepared.lines,
            items=items,
            segments=prepared.segments,
            basket_sizes=prepared.basket_sizes,
            relatives=prepared.relatives,
            **job.shared,
        )
    shape = shape_of(job, prepared, table, items)
    with_sizes = sized(job, table, items, shape) if prepared.basket_sizes else None
    return Baskets(table, items, shape, with_sizes)


def sized(job: Job, baskets: Table, items: Table, shape: Shape | None = None) -> SizedBaskets:
    held = job.subquery(
        "basket_items",
        "count/bitmaps/basket_items",
        baskets=job.runner.sliced(baskets),
        carried=job.carried,
    )
    with job.runner.small_keys(shape.lines if shape else 0):
        counts = job.make("class_counts", "count/class_counts", basket_items=held, shape=shape)
    return SizedBaskets(baskets, held, items, counts, has_signatures=True)


def shape_of(job: Job, prepared: PreparedSource, baskets: Table, items: Table) -> Shape | None:
    found = job.fetch(
        "count/bitmaps/shape", baskets=baskets, items=items, segments=prepared.segments
    )
    return Shape(*map(int, found[0])) if found else None


def _set_aside_huge(job: Job, prepared: PreparedSource, baskets: Baskets, shape: Shape) -> Baskets:
    # With fewer of them than the threshold, every frequent pair is also in some other basket.
    most = min(BASKETS_PER_WORD, shape.min_count - 1)
    found = job.fetch(
        "count/bitmaps/longest", baskets=baskets.table, huge=prepare.HUGE, limit=most + 1
    )
    lengths = [length for (length,) in found]
    kept = lengths[most] if len(lengths) > most else prepare.HUGE - 1
    aside = [length for length in lengths if length > kept]
    if 4 * sum(length * length / 2 for length in aside) < shape.basket_pairs:
        return baskets  # lowering the threshold would cost more than their pairs do
    items = job.make(
        "huge_bits",
        "count/bitmaps/huge_bits",
        baskets=baskets.table,
        items=baskets.items,
        longest=kept,
    )
    baskets = replace(baskets, items=items, set_aside=len(aside), longest_kept=kept)
    rest = shape_of(job, prepared, baskets.usual(job), items)
    # The ids run over all items, whichever baskets are left.
    rest = rest and replace(rest, all_items=shape.all_items, segment_items=shape.segment_items)
    return replace(baskets, shape=rest)
