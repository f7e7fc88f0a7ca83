"""The plan for baskets that hold a large share of all items: bitmaps over all baskets."""

from ...render import Table
from ..job import Job
from .baskets import Baskets
from .bitmaps import Bitmaps


class Dense:
    method = "bitmaps"

    def __init__(self, job: Job, baskets: Baskets) -> None:
        self.job = job
        self.baskets, self.sized = baskets, baskets.sized
        self.bitmaps: Bitmaps | None = None

    def singles(self) -> Table:
        return self.baskets.count_singles(self.job)

    def pairs(self, shorter: Table) -> Table:
        job, items = self.job, self.baskets.items
        members = job.make("members", "count/dense/members", frequent=shorter, items=items)
        scopes = job.make("scopes", "count/dense/scopes", baskets=self.baskets.table)
        self.bitmaps = Bitmaps(job, members, scopes, anchored=False)
        joined = job.subquery("joined_2", "level/join", frequent=shorter)
        candidates = job.make("candidates_2", "count/dense/pairs", joined=joined, items=items)
        return self.bitmaps.count(2, candidates, shorter)

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table:
        assert self.bitmaps, "pairs come first"
        return self.bitmaps.count(size, candidates, shorter)

    def close(self) -> None:
        self.job.drop(None if self.sized else self.baskets.table)
        if self.bitmaps:
            self.bitmaps.close()
