"""Counts by AND-ing bitmaps of baskets. docs/algorithm.md has a worked example."""

from ...render import Table
from ..job import Job
from .baskets import Baskets


def words_per_block(baskets_per_bitmap: float | None) -> int:
    """Wide rows count faster, but short bitmaps would leave them mostly empty."""
    if baskets_per_bitmap is None:
        return 4
    return 1 if baskets_per_bitmap < 200 else 4 if baskets_per_bitmap < 8000 else 16


class Bitmaps:
    """`members` are the shortest itemsets to get a bitmap: items, or if `anchored`, pairs.

    `scopes` has the baskets that each of them ranges over.
    """

    def __init__(
        self, job: Job, baskets: Baskets, members: Table, scopes: Table, anchored: bool
    ) -> None:
        self.job = job
        self.anchored = anchored
        # Counts below every threshold are of use only to `explain`.
        self.fewest = baskets.shape.min_count if baskets.shape and not job.for_explain else None
        lengths = job.fetch("count/bitmaps/length", scopes=scopes)
        self.words = words_per_block(lengths[0][0] if lengths else None)
        positions = job.make("positions", "count/bitmaps/positions", scopes=scopes)
        job.drop(scopes)
        self.base = self.parents = job.make(
            "base_bitmaps",
            "count/bitmaps/base",
            positions=job.runner.sliced(positions),
            members=members,
            baskets=job.runner.sliced(baskets.table),
            huge_bits=baskets.items if anchored and baskets.set_aside else None,
            anchored=anchored,
            shape=baskets.shape,
            words=self.words,
        )
        job.drop(members, positions)
        self.parent_size = 2 if anchored else 1

    def count(self, size: int, candidates: Table, shorter: Table) -> Table:
        context = {"base": self.base, "anchored": self.anchored, "words": self.words}
        if self.parent_size < size - 1 and candidates.rows != 0:
            older, self.parent_size = self.parents, size - 1
            self.parents = self.job.make(
                f"bitmaps_{size - 1}",
                "count/bitmaps/parents",
                candidates=candidates,
                frequent=shorter,
                parents=older,
                **context,
            )
            self.job.drop(older if older != self.base else None)
        sliced = self.job.runner.sliced
        are_many = (candidates.rows or 0) > (self.parents.rows or 0)
        return self.job.counted(
            size,
            "count/bitmaps/count",
            candidates=candidates,
            sliced_candidates=sliced(candidates) if are_many else None,
            parents=self.parents if are_many else sliced(self.parents),
            fewest=self.fewest,
            **context,
        )

    def close(self) -> None:
        self.job.drop(self.base, self.parents)
