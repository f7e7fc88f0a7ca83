"""`--target`: the threshold, when none is given.

The commonest itemsets would all be of the commonest value, and the rare one is often what matters.
"""

from dataclasses import replace

from ..options import DEFAULT_TOP, Options
from ..render import Table
from .job import Job

FEWEST = 20  # records of a value; a rarer one has no say in the threshold
SHARE_OF_RAREST = 10
LOWEST_COUNT = 5
LONGEST = 4  # three conditions and the value, since a low threshold would else run away


def settled(job: Job, line_counts: Table, named_items: Table | None) -> Options:
    options = job.options
    if not options.target or options.top != DEFAULT_TOP:
        return options
    context = {"line_counts": line_counts, "named_items": named_items, "least": FEWEST}
    for (rarest,) in job.fetch("prepare/rarest_target", **context):
        if rarest:
            count = max(rarest // SHARE_OF_RAREST, options.min_count or LOWEST_COUNT)
            longest = options.max_length or LONGEST
            return replace(options, top=None, min_count=count, max_length=longest)
    return options
