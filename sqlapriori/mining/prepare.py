"""From the source to baskets of integer items."""

from ..errors import not_found
from ..render import Table
from . import guards
from .job import MARKS, Data, Job


def read(job: Job) -> Data:
    job.step("Reading the source")
    # The lines are read several times, so they are copied unless they cannot change in between.
    stage = job.runner.view if job.source.steady else job.runner.copy_source
    lines = stage("lines", "input/lines", **job.shared)
    kin = None
    if job.source.categories:
        lines, kin = add_ancestors(job, lines)
    tallies = tally(job, lines)
    segments = job.make(
        "segments",
        "prepare/segments",
        lines=lines,
        min_support=job.options.min_support,
        min_count=job.options.min_count,
    )
    guards.check_exactness(job, segments)
    labels = job.make("labels", "prepare/labels", lines=lines) if job.source.label else None
    return Data(lines, tallies, segments, labels, mark_items(job, tallies, labels), kin)


def tally(job: Job, lines: Table) -> Table:
    return job.make("tallies", "prepare/tallies", lines=lines)


def add_ancestors(job: Job, lines: Table) -> tuple[Table, Table]:
    """The lines with their items' categories as items too, and who is whose ancestor."""
    categories = job.make("categories", "prepare/categories", lines=lines)
    lineages = job.make("lineages", "prepare/lineages", lines=lines, categories=categories)
    return (
        job.view("ancestor_lines", "prepare/ancestor_lines", lineages=lineages),
        job.make("kin", "prepare/kin", lineages=lineages),
    )


def mark_items(job: Job, tallies: Table, labels: Table | None) -> Table | None:
    """Look up the items that options name."""
    literal = job.runner.dialect.literal
    named = {mark: getattr(job.options, option) for option, mark in MARKS.items()}
    wanted = [name for names in named.values() for name in names]
    if not wanted:
        return None
    names = job.make("names", "prepare/names", tallies=tallies, labels=labels)
    if job.runner.live:
        known = job.fetch("prepare/known_names", names=names, wanted=list(map(literal, wanted)))
        for name in wanted:
            if (name,) not in known:
                every = job.fetch("prepare/known_names", names=names, wanted=[])
                raise not_found("item", name, sorted(each for (each,) in every))
    else:
        job.check("named_items", names=names, wanted=list(map(literal, wanted)))
    marks = [(mark, list(map(literal, names))) for mark, names in named.items() if names]
    return job.make("marked", "prepare/marked", names=names, marks=marks)


def raise_thresholds(job: Job, counted: list[Table], segments: Table) -> Table:
    """For `--top`: the thresholds that these itemsets, and perhaps more, call for."""
    return job.make(
        "thresholds", "level/raise", tables=counted, segments=segments, top=job.options.top
    )


def number_items(job: Job, data: Data) -> Table:
    return job.make(
        "items",
        "prepare/items",
        tallies=data.tallies,
        segments=data.segments,
        marked=data.marked,
        excluded=MARKS["exclude"],
        in_name_order=job.for_explain,
    )


def group_baskets(job: Job, data: Data, items: Table) -> Table:
    job.step("Grouping the baskets")
    return job.runner.make_in_parts(
        "baskets",
        "prepare/baskets",
        line_count(job, data),
        lines=data.lines,
        items=items,
        **job.shared,
    )


def line_count(job: Job, data: Data) -> int:
    """How many lines there are; 0 where that cannot be asked."""
    return (
        int(job.fetch("prepare/line_count", tallies=data.tallies)[0][0]) if job.runner.live else 0
    )
