"""The plan for baskets that hold few of many items: pairs from the baskets, then anchor bitmaps."""

from typing import Any

from ...render import Table
from .. import thresholds
from ..job import Job
from ..tables import PreparedSource
from . import sieve
from .baskets import Baskets
from .bitmaps import Bitmaps

PAIRS_PER_GROUPED_ROW = 2  # in the memory that they take
PAIRS_PER_SORT = 13_000_000  # a part of the anchors may fit a shorter key
MOST_SORTS = 16  # as each reads all baskets


class Sparse:
    method = "pairs"

    def __init__(self, job: Job, prepared: PreparedSource, baskets: Baskets) -> None:
        self.job = job
        self.prepared = prepared
        self.baskets, self.sized = baskets, baskets.sized
        self.bitmaps: Bitmaps | None = None

    def singles(self) -> Table:
        return self.baskets.count_singles(self.job)

    def pairs(self, shorter: Table) -> Table:
        job, shape = self.job, self.baskets.shape
        context: dict[str, Any] = {
            "baskets": self.baskets.usual(job),
            "set_aside": self.baskets.set_aside,
            "items": self.baskets.items,
            "segments": self.prepared.segments,
            "min_count": shape and shape.min_count - self.baskets.set_aside,
        }
        layout = sieve.sized_for(shape)
        if not job.runner.dialect.sql.sieves:
            pairs = job.make("pairs", "count/sparse/plain_pairs", **context)
        elif (
            shape and not job.options.top and sieve.is_swamped(shape, layout, context["min_count"])
        ):
            pairs = job.runner.make_in_parts(
                "pairs",
                "count/sparse/sorted_pairs",
                shape.basket_pairs // PAIRS_PER_GROUPED_ROW,
                min(shape.basket_pairs // PAIRS_PER_SORT, MOST_SORTS),
                shape=shape,
                **job.shared | context,
            )
        else:
            return self._sieved_pairs(context | {"sieve": layout})
        return job.counted(2, "count/sparse/pairs", second_look=False, cells=pairs, **context)

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table:
        if not self.bitmaps:
            job, baskets = self.job, self.baskets
            members = job.make(
                "members",
                "count/sparse/members",
                frequent=shorter,
                candidates=candidates,
                items=baskets.items,
            )
            scopes = job.make(
                "scopes", "count/sparse/scopes", baskets=baskets.usual(job), members=members
            )
            self.bitmaps = Bitmaps(job, baskets, members, scopes, anchored=True)
            self.method = "anchor bitmaps"
        return self.bitmaps.count(size, candidates, shorter)

    def close(self) -> None:
        self.job.drop(None if self.sized else self.baskets.table)
        if self.bitmaps:
            self.bitmaps.close()

    def _sieved_pairs(self, context: dict[str, Any]) -> Table:
        job, layout = self.job, context["sieve"]
        with job.runner.small_keys():
            cells = [
                job.make("cells", "count/sparse/sieve", batch=batch, **context)
                for batch in layout.batches or [None]
            ]
        context["cells"] = job.union("all_cells", cells)
        shared = layout.width > layout.own
        if shared and job.options.top and not self.prepared.relatives:
            # The exact cells already bound the threshold, which spares most of the second look.
            exact = job.subquery("exact_pairs", "count/sparse/pairs", second_look=False, **context)
            context["segments"] = thresholds.raised(job, 2, [exact], context["segments"])
        with job.runner.as_written():
            counted = job.make("counted_2", "count/sparse/pairs", second_look=shared, **context)
        job.drop(*cells)
        return counted
