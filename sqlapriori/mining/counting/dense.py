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
        job = self.job
        joined = job.subquery("joined_2", "level/join", frequent=shorter)
        candidates = job.make(
            "candidates_2", "count/dense/pairs", joined=joined, items=self.baskets.items
        )
        return self.longer(2, candidates, shorter)

    def longer(self, size: int, candidates: Table, shorter: Table) -> Table:
        if not self.bitmaps:
            job, baskets = self.job, self.baskets
            members = job.make(
                "members", "count/dense/members", frequent=shorter, items=baskets.items
            )
            scopes = job.make("scopes", "count/dense/scopes", baskets=baskets.table)
            self.bitmaps = Bitmaps(job, baskets, members, scopes, anchored=False)
        return self.bitmaps.count(size, candidates, shorter)

    def close(self) -> None:
        self.job.drop(None if self.sized else self.baskets.table)
        if self.bitmaps:
            self.bitmaps.close()
