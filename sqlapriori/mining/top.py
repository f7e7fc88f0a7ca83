"""`--top`: the search raises its thresholds as it goes, but it is quicker to start near the end.

A sample suggests where to start. The answer does not depend on it: a start that proves too high
is thrown away.
"""

from contextlib import suppress
from dataclasses import replace

from ..errors import LimitError
from ..render import Table
from . import apriori, prepare
from .job import Data, Job, Search

SAMPLE_FROM = 500_000  # lines; with fewer, a sample costs more than it saves
SAMPLE_LENGTH = 3  # longer itemsets would only raise the guess


def search(job: Job, data: Data) -> Search:
    lines = prepare.line_count(job, data)
    if lines >= SAMPLE_FROM:
        with suppress(LimitError):  # only the search from the floor may refuse the job
            guesses = guess(job, data, step=min(max(lines // SAMPLE_FROM, 8), 32))
            found = apriori.search(job, replace(data, segments=guesses))
            [(too_high,)] = job.fetch(
                "prepare/high_guesses",
                floors=data.segments,
                guesses=guesses,
                reached=found.segments,
            )
            if not too_high:
                return found
            job.drop(*found.tables)
    return apriori.search(job, data)


def guess(job: Job, data: Data, step: int) -> Table:
    """Thresholds to start from, judged by one basket in every `step`."""
    context = {"segments": data.segments, "step": step}
    lines = job.make("sample", "prepare/sample", lines=data.lines, **context)
    segments = job.make("sample_segments", "prepare/scaled_segments", **context)
    sample = replace(data, lines=lines, tallies=prepare.tally(job, lines), segments=segments)
    length = min(job.options.max_length or SAMPLE_LENGTH, SAMPLE_LENGTH)
    with job.unreported():
        found = apriori.search(
            replace(job, options=replace(job.options, max_length=length)), sample
        )
    job.drop(lines, sample.tallies, *found.tables)
    return job.make("guesses", "prepare/guessed_segments", estimates=found.segments, **context)
