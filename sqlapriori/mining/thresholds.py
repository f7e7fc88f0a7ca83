"""`--top` raises each segment's threshold level by level, and cuts a tie that would run away."""

from dataclasses import dataclass
from typing import Any

from ..render import Table
from ..wording import counted
from .job import Job

TIED_PER_TOP = 10
TIED_PAIRS = 10_000  # are kept however small --top is, since without pairs there are no rules


@dataclass(frozen=True)
class Cut:
    """A segment that keeps only its itemsets of up to `length` items."""

    segment: Any
    count: int
    length: int


def raised(job: Job, size: int, found: list[Table], segments: Table) -> Table:
    """The thresholds that these itemsets, and perhaps more, call for."""
    top = job.options.top or 0
    most_tied = max(TIED_PER_TOP * top, TIED_PAIRS if size == 2 else 0)
    return job.make(
        "thresholds", "top/raise", tables=found, segments=segments, top=top, most_tied=most_tied
    )


def cuts_in(job: Job, size: int, segments: Table) -> list[Cut]:
    found = job.fetch("top/tied", segments=segments)
    return [Cut(segment, count, size - 1) for segment, count in found]


def tell_of(job: Job, cuts: list[Cut]) -> list[str]:
    notes = [
        (f"Where {job.options.by} is {cut.segment}, too" if job.options.by else "Too")
        + f" many itemsets tie at {counted(cut.count, 'basket')}, as when one order is repeated. "
        f"Only those of up to {counted(cut.length, 'item')} were kept."
        for cut in cuts
    ]
    return notes[:3] + [f"The same holds for {counted(len(notes) - 3, 'more segment')}."] * (
        len(notes) > 3
    )
