"""The two groups of `compare`: each is mined as a run would, and then counted for both's rules."""

from dataclasses import dataclass, replace

from ..mining import apriori, counting, driver, prepare, rules
from ..mining.evidence import SizeModel
from ..mining.job import Job
from ..mining.tables import FrequentItemsets, PreparedSource
from ..render import Table


@dataclass(frozen=True)
class Found:
    """What is found in either group, under ids that both share."""

    items: Table
    levels: list[Table]  # the itemsets of each size
    subsets: Table
    rules: Table


def stage(job: Job, name: str, /, **context: object) -> Table:
    return job.make(name, f"analyses/compare/{name}", **context)


def select(job: Job, whole: PreparedSource, number: int, condition: str | None) -> PreparedSource:
    """The source as --where would leave it. Without a condition, it is the rest."""
    lines = job.view(
        f"group_{number}",
        "analyses/compare/lines",
        lines=whole.lines,
        number=number,
        is_rest=not condition,
    )
    group = prepare.part_of(job, whole, lines)
    cause = f"No basket with items meets {condition}" if condition else "All baskets are in group 1"
    problem = f"{cause}, so there is nothing to compare and nothing was replaced. Check --group."
    job.check(
        "empty_group", line_counts=group.line_counts, problem=job.runner.dialect.literal(problem)
    )
    basket_sizes = job.make(
        "basket_sizes",
        "prepare/basket_sizes",
        lines=lines,
        relatives=None,
        excluded=whole.named_items if job.options.exclude else None,
    )
    segments = job.make(
        "segments",
        "prepare/segments",
        basket_sizes=basket_sizes,
        min_support=job.options.min_support,
        min_count=job.options.min_count,
    )
    return replace(group, basket_sizes=basket_sizes, segments=segments)


def find(job: Job, whole: PreparedSource, groups: list[PreparedSource]) -> Found:
    found, chosen = [], []
    for group in groups:
        searched = driver.search(job, replace(group, basket_sizes=None))
        found.append(apriori.gather(job, searched))
        chosen.append(rules.choose(job, found[-1]))

    job.step("Matching the groups' rules")
    job = _unconstrained(job)
    used = job.subquery("used", "analyses/compare/used", line_counts=whole.line_counts, found=found)
    segments = _recounting_segments(job, whole, whole)
    items = prepare.number_items(job, replace(whole, line_counts=used, segments=segments))
    links = stage(job, "links", found=found, items=items)
    matched: list[Table] = []
    levels = []
    for size in range(1, max(2, *(each.longest for each in found)) + 1):
        shorter = matched[-1] if matched else None
        matched.append(stage(job, "matched", size=size, links=links, shorter=shorter))
        levels.append(stage(job, "either", size=size, matched=matched[-1]))
    ids = job.union("matched", matched)
    subsets = stage(job, "subsets", links=links, matched=ids)
    return Found(items, levels, subsets, stage(job, "rules", rules=chosen, matched=ids))


def recount(
    job: Job, whole: PreparedSource, group: PreparedSource, found: Found
) -> tuple[FrequentItemsets, SizeModel]:
    """The itemsets of both groups, counted in this one however rare they are here."""
    job = _unconstrained(job)
    group = replace(group, segments=_recounting_segments(job, whole, group))
    counter = counting.counter_for(job, group, found.items)
    levels = []
    for size, either in enumerate(found.levels, 1):
        shorter = found.levels[size - 2]
        if size > 2:
            counted = counter.longer(size, either, shorter)
        else:
            counted = counter.pairs(shorter) if size == 2 else counter.singles()
        levels.append(stage(job, "recounted", size=size, either=either, counted=counted))
    counter.close()
    assert counter.sized
    itemsets = job.view("itemsets", "union", tables=levels)
    frequent = FrequentItemsets(found.items, itemsets, found.subsets, group.segments, len(levels))
    return frequent, SizeModel(job, group, counter.sized)


def _unconstrained(job: Job) -> Job:
    return job.changed(top=None, containing=(), antecedent=(), consequent=())


def _recounting_segments(job: Job, whole: PreparedSource, group: PreparedSource) -> Table:
    return stage(
        job, "segments", segments=whole.segments, own=group.segments, line_counts=group.line_counts
    )
