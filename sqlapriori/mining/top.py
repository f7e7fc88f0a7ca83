"""`--top`: the search raises its thresholds as it goes, but it is quicker to start near the end.

A sample suggests where to start. The answer does not depend on it: a start that proves too high
is thrown away.
"""

from contextlib import suppress
from dataclasses import replace

from ..errors import LimitError
from ..render import Table
from . import apriori, prepare
from .job import Job
from .tables import PreparedSource, SearchedLevels

SAMPLE_FROM = 500_000  # lines; with fewer, a sample costs more than it saves
SAMPLE_FROM_HUGE = 6  # baskets, which then make most pairs frequent at the floor
SAMPLE_ITEMS = 5000  # the commonest, as the others could only raise the guess
SAMPLE_LENGTH = 3  # and so could longer itemsets


def search(job: Job, prepared: PreparedSource) -> SearchedLevels:
    lines = prepared.total_lines
    if lines >= SAMPLE_FROM or prepared.huge_baskets >= SAMPLE_FROM_HUGE:
        step = min(max(lines // SAMPLE_FROM, 8), 32) if lines >= SAMPLE_FROM else 1
        with suppress(LimitError):  # only the search from the floor may refuse the job
            guesses = guess(job, prepared, step)
            found = apriori.search(job, replace(prepared, segments=guesses))
            [(too_high,)] = job.fetch(
                "top/high_guesses",
                floors=prepared.segments,
                guesses=guesses,
                reached=found.segments,
            )
            if not too_high:
                return found
            job.drop(*found.tables)
    return apriori.search(job, prepared)


def guess(job: Job, prepared: PreparedSource, step: int) -> Table:
    """Thresholds to start from, judged by one basket in every `step`, and by no huge one."""
    context = {"segments": prepared.segments, "step": step}
    sizes = prepared.basket_sizes if prepared.huge_baskets else None
    lines = job.make(
        "sample", "top/sample", lines=prepared.lines, sizes=sizes, huge=prepare.HUGE, **context
    )
    segments = job.make("sample_segments", "top/scaled_segments", **context)
    whole = prepare.part_of(job, prepared, lines)
    most = max(2 * (job.options.top or 0), SAMPLE_ITEMS)
    commonest = job.subquery("commonest", "top/commonest", line_counts=whole.line_counts, most=most)
    sample = replace(whole, line_counts=commonest, segments=segments)
    length = min(job.options.max_length or SAMPLE_LENGTH, SAMPLE_LENGTH)
    with job.unreported():
        found = apriori.search(job.changed(max_length=length), sample)
    job.drop(lines, whole.line_counts, *found.tables)
    return job.make("guesses", "top/guessed_segments", estimates=found.segments, **context)
