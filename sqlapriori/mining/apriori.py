"""Apriori: join, prune, count and keep, level by level, until a level is empty."""

import itertools
import time

from ..render import Table
from . import guards, prepare
from .counting import Counter
from .job import Data, Job, Level, Search

UNROLLED = 10  # the levels that a script has, unless --max-length says


def search(job: Job, data: Data) -> Search:
    items = prepare.number_items(job, data)
    segments = data.segments
    counter = Counter(job, data, items)
    levels: list[Level] = []
    for size in itertools.count(1):
        job.step(f"Counting itemsets of size {size}")
        started = time.perf_counter()
        previous = levels[-1] if levels else None
        joined = candidates = None
        if previous and counter.needs_candidates(size):
            joined = job.make(f"joined_{size}", "level/join", frequent=previous.frequent)
            candidates = prune(job, joined, previous)
        counted = counter.count(size, candidates, previous.frequent if previous else None, segments)
        if size == 2 and data.kin:
            counted = job.make(
                "unrelated", "level/unrelated", counted=counted, items=items, kin=data.kin
            )
        if job.options.top and size > 1:
            found = [*(level.frequent for level in levels[1:]), counted]
            segments = prepare.raise_thresholds(job, found, segments)
        frequent = job.make(f"frequent_{size}", "level/keep", counted=counted, segments=segments)
        guards.check_level(job, data, levels, frequent, segments)
        subsets = job.make(f"subsets_{size}", "level/subsets", frequent=frequent, previous=previous)

        tally = tally_work(job, size, joined, candidates)
        method = job.runner.dialect.literal(counter.method(size))
        seconds = round(time.perf_counter() - started, 4) if job.runner.live else None
        levels.append(
            Level(size, frequent, subsets, method, seconds, tally, joined, candidates, counted)
        )
        job.runner.progress.level(size, frequent.rows)
        job.drop(joined, candidates, counted)
        if frequent.rows == 0 or size == job.options.max_length:
            break
        if size == UNROLLED and not (job.runner.live or job.options.max_length):
            job.check("depth", frequent=frequent, depth=size)
            break
    counter.close()
    return Search(items, levels, segments)


def prune(job: Job, joined: Table, previous: Level) -> Table:
    if previous.size == 1:
        return joined  # a pair's subsets are the two items that it was joined from
    return job.make(
        f"candidates_{previous.size + 1}",
        "level/prune",
        joined=joined,
        frequent=previous.frequent,
        subsets=previous.subsets,
    )


def tally_work(job: Job, size: int, joined: Table | None, candidates: Table | None) -> Table | None:
    """Count the candidates in SQL, where the tables' own row counts will not do."""
    if size < 3 or (job.runner.live and not job.source.segment):
        return None
    return job.make(f"tally_{size}", "level/tally", joined=joined, candidates=candidates)
