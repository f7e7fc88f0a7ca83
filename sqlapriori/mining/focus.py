"""Item constraints: search only the baskets that hold the required items.

There, an itemset with those items has its true count. Its subsets without them are found too, but
with too low a count, so just those are counted again over all baskets.
"""

from dataclasses import replace

from . import counting, prepare
from .job import Job
from .tables import PreparedSource, SearchedLevels


def narrow(job: Job, prepared: PreparedSource) -> PreparedSource:
    if not job.constraints:
        return prepared
    lines = job.make("focus", "focus/lines", lines=prepared.lines, named_items=prepared.named_items)
    return prepare.part_of(job, prepared, lines)


def recount(job: Job, prepared: PreparedSource, searched: SearchedLevels) -> SearchedLevels:
    job.step("Counting the rules' other sides")
    levels, segments = list(searched.levels), searched.segments
    items = job.make(
        "recounted_items", "focus/items", items=searched.items, frequent=levels[0].frequent
    )
    counter = counting.counter_for(
        job.changed(top=None), replace(prepared, segments=segments), items
    )
    shorter = None
    for size, level in enumerate(searched.levels, 1):
        unwanted = job.make(
            f"unwanted_{size}", "focus/unwanted", frequent=level.frequent, segments=segments
        )
        if unwanted.rows == 0:
            break
        if not shorter:
            counted = counter.singles()
        else:
            counted = (
                counter.pairs(shorter) if size == 2 else counter.longer(size, unwanted, shorter)
            )
        frequent = job.make(
            f"recounted_{size}",
            "focus/recounted",
            frequent=level.frequent,
            unwanted=unwanted,
            counted=counted,
        )
        levels[size - 1], shorter = replace(level, frequent=frequent), unwanted
    counter.close()
    return replace(searched, levels=levels, sized=counter.sized)
