"""Item constraints: search only the baskets that hold the required items.

There, an itemset with those items has its true count. Its subsets without them are found too, but
with too low a count, so just those are counted again over all baskets.
"""

from dataclasses import replace

from ..render import Table
from . import prepare
from .counting import Counter
from .job import Data, Job, Search


def narrow(job: Job, data: Data) -> Data:
    lines = job.make("focus", "prepare/focus", lines=data.lines, marked=data.marked)
    return replace(data, lines=lines, tallies=prepare.tally(job, lines))


def recount(job: Job, data: Data, search: Search) -> Search:
    job.step("Counting the rules' other sides")
    segments = search.segments
    unwanted = [
        job.make(
            f"unwanted_{each.size}", "level/unwanted", frequent=each.frequent, segments=segments
        )
        for each in search.levels
    ]
    items = job.make(
        "recount_items", "level/unwanted_items", items=search.items, unwanted=unwanted[0]
    )
    counter = Counter(job, data, items)
    levels = []
    shorter: Table | None = None
    for level, candidates in zip(search.levels, unwanted, strict=True):
        if candidates.rows != 0:
            counted = counter.count(level.size, candidates, shorter, segments)
            frequent = job.make(
                f"recounted_{level.size}",
                "level/recounted",
                frequent=level.frequent,
                unwanted=candidates,
                counted=counted,
            )
            level = replace(level, frequent=frequent)
        levels.append(level)
        shorter = candidates
    counter.close()
    return replace(search, levels=levels)
