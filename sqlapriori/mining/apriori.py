"""Apriori: join, prune, count and keep, level by level, until a level is empty."""

import itertools
import time

from ..render import Table
from . import counting, guards, prepare, thresholds
from .job import Job
from .tables import FrequentItemsets, Level, PreparedSource, SearchedLevels


def search(job: Job, prepared: PreparedSource) -> SearchedLevels:
    with job.runner.as_written():
        items = prepare.number_items(job, prepared)
        counter = counting.counter_for(job, prepared, items)
        searched = search_levels(job, prepared, items, counter)
    counter.close()
    return searched


def search_levels(
    job: Job, prepared: PreparedSource, items: Table, counter: counting.Counter
) -> SearchedLevels:
    segments = prepared.segments
    levels: list[Level] = []
    cuts: list[thresholds.Cut] = []
    for size in itertools.count(1):
        job.step(f"Counting itemsets of size {size}")
        started = time.perf_counter()
        previous = levels[-1] if levels else None
        candidates = None
        if not previous:
            counted = counter.singles()
        elif size == 2:
            counted = without_relatives(job, prepared, items, counter.pairs(previous.frequent))
        else:
            candidates = prune(job, join(job, previous), previous)
            counted = counter.longer(size, candidates, previous.frequent)
        rising = bool(job.options.top and previous)
        if rising:
            found = [*(level.frequent for level in levels[1:]), counted]
            segments = thresholds.raised(job, size, found, segments)
            cuts += thresholds.cuts_in(job, size, segments)
        with job.runner.small_keys((candidates and candidates.rows) or 0):
            frequent = job.make(
                f"frequent_{size}",
                "level/keep",
                size=size,
                counted=counted,
                segments=segments,
                may_be_cut=rising,
            )
        guards.check_level(job, prepared, levels, frequent, segments)

        level = Level(
            size,
            previous.frequent if previous else None,
            candidates,
            counted,
            frequent,
            link_subsets(job, size, frequent, previous),
            job.runner.dialect.literal(counter.method if previous else "items"),
            job.runner.seconds_since(started),
        )
        levels.append(level)
        job.runner.progress.level(size, frequent.rows)
        job.drop(counted)
        if frequent.rows == 0 or size == job.options.max_length:
            break
        if size == job.runner.most_levels and not job.options.max_length:
            job.check("depth", frequent=frequent, depth=size)
            break
    return SearchedLevels(items, levels, segments, counter.sized, cuts)


def join(job: Job, previous: Level) -> Table:
    return job.subquery(f"joined_{previous.size + 1}", "level/join", frequent=previous.frequent)


def prune(job: Job, joined: Table, previous: Level) -> Table:
    return job.make(
        f"candidates_{previous.size + 1}",
        "level/prune",
        joined=joined,
        frequent=previous.frequent,
        subsets=previous.subsets,
    )


def without_relatives(job: Job, prepared: PreparedSource, items: Table, pairs: Table) -> Table:
    if not prepared.relatives:
        return pairs
    return job.make(
        "unrelated", "level/unrelated", counted=pairs, items=items, relatives=prepared.relatives
    )


def link_subsets(job: Job, size: int, frequent: Table, previous: Level | None) -> Table:
    """The links are stored where they take a join to find, and the next level will read them."""
    is_last = frequent.rows == 0 or size == job.options.max_length
    stage = job.subquery if size < 3 or is_last else job.make
    return stage(
        f"subsets_{size}", "level/subsets", size=size, frequent=frequent, previous=previous
    )


def gather(job: Job, searched: SearchedLevels) -> FrequentItemsets:
    first, *later = searched.levels
    levels, segments = (
        [first, *(each for each in later if each.frequent.rows != 0)],
        searched.segments,
    )
    raised = segments if job.options.top else None
    itemsets = job.make("itemsets", "level/gather", levels=levels, segments=raised)
    guards.check_itemsets(job, itemsets, segments)
    subsets = job.view("subsets", "level/all_subsets", tables=[each.subsets for each in levels])
    longest = sum(level.frequent.rows != 0 for level in levels)
    return FrequentItemsets(searched.items, itemsets, subsets, segments, longest)
