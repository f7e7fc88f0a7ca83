"""Walks through a run level by level."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any, Unpack

from ..config import configurable
from ..errors import InputError
from ..keywords import ExplainOptions
from ..mining import apriori, driver, focus, prepare
from ..mining.job import Job
from ..mining.tables import PreparedSource, SearchedLevels
from ..opening import open_job
from ..options import Options, checked, several, whole
from ..progress import Progress
from ..render import Sql, Table
from ..sources import match
from .result import Result
from .walkthrough import Candidate, Explanation, Step

SMALL = 50  # a level with no more itemsets than this is listed in full
EXAMPLES = 3
FEW_ITEMS = 200
FEW_LINES = 100_000


@configurable("explain")
def explain(
    db: Any = None,
    *,
    segment: Any = None,
    limit: Any = None,
    progress: Progress | None = None,
    **options: Unpack[ExplainOptions],
) -> Explanation:
    """Mine as `mine` would, store nothing, and tell what became of the itemsets of each size.

    A level lists up to `limit` itemsets of each fate. With `by`, one `segment` is followed.
    """
    limit = None if limit is None else checked("limit", whole, limit)
    chosen = Options.parse(options | {"output": None})
    if segment is not None and not chosen.by:
        raise InputError("--segment needs --by.")
    with open_job(db, chosen, progress, stores=False) as (session, job):
        made: list[tuple[Table, Sql]] = []
        job.runner.observers.append(lambda table, statement: made.append((table, statement)))
        prepared = prepare.read(job)
        if chosen.top:  # settle the threshold first, so that it stays put
            preparation = len(made)
            with job.unreported():
                settled = driver.search(job, prepared)
            prepared = replace(prepared, segments=settled.segments)
            job = job.changed(max_length=settled.length_limit(chosen.max_length))
            del made[preparation:]
        followed = _follow(job, prepared, segment)
        small = chosen.plan == "auto" and _is_small(job, prepared)
        job = job.changed(plan="joins") if small else job
        walk = replace(job.changed(top=None), for_explain=True)
        searched = driver.search(walk, prepared)
        tables = driver.finish(job, prepared, searched)
        job.runner.observers.clear()

        job.step("Choosing examples")
        narrowed = focus.narrow(job, prepared)
        steps = []
        for size, *figures in job.fetch(
            "use/explain/levels",
            levels=tables["levels"],
            segments=prepared.segments,
            **followed.sql,
        ):
            most = limit or (SMALL if figures[0] <= SMALL else EXAMPLES)
            context = followed.sql | {"limit": most, "labels": prepared.labels}
            if size == 1:
                shown = _items(job, narrowed, context)
            else:
                shown = _itemsets(job, searched, size, context | {"relatives": prepared.relatives})
            level = searched.levels[size - 1]
            own = (level.frequent.text, level.subsets.text)
            end = max((n for n, (table, _) in enumerate(made, 1) if table.text in own), default=0)
            joined, pruned, counted, frequent = figures
            steps.append(Step(size, joined, pruned, counted, frequent, shown, _texts(made[:end])))
            del made[:end]
        result = Result(session.snapshot(tables))
    return Explanation(result, followed.name, followed.min_count, steps, _texts(made))


@dataclass(frozen=True)
class Segment:
    number: int = 1
    name: str | None = None
    min_count: int = 0

    @property
    def sql(self) -> dict[str, Any]:
        return {"segment": self.number, "min_count": self.min_count}


def _follow(job: Job, prepared: PreparedSource, wanted: Any) -> Segment:
    """The segment asked for, else the largest."""
    found = [Segment(*row) for row in job.fetch("use/explain/segments", segments=prepared.segments)]
    if wanted is None:
        return found[0] if found else Segment()
    named = {str(segment.name): segment for segment in found}
    return named[match("segment", several([wanted])[0], named)]


def _is_small(job: Job, prepared: PreparedSource) -> bool:
    """Whether the textbook plan will be quick. Only it counts even the rarest pairs."""
    few_items = (prepared.line_counts.rows or 0) <= FEW_ITEMS
    return few_items and prepared.total_lines <= FEW_LINES


def _texts(made: list[tuple[Table, Sql]]) -> list[str]:
    return [statement.statements[0] for _, statement in made]


def _items(job: Job, prepared: PreparedSource, context: dict[str, Any]) -> list[Candidate]:
    rows = job.fetch(
        "use/explain/items",
        lines=prepared.lines,
        segments=prepared.segments,
        named_items=prepared.named_items,
        **context,
    )
    return [Candidate((name,), fate, count) for fate, name, count in rows]


def _itemsets(
    job: Job, searched: SearchedLevels, size: int, context: dict[str, Any]
) -> list[Candidate]:
    previous, level = searched.levels[size - 2 : size]
    assert level.joined_from
    # The fast plans may not count a pair that is rare, so nothing can be said of it.
    listed = size > 2 or job.options.plan in ("joins", "dense")
    joined = apriori.join(job, replace(previous, frequent=level.joined_from))
    context = context | {"level": level, "previous": previous, "items": searched.items}
    context["joined"] = joined if listed else level.counted
    rows = job.fetch("use/explain/candidates", **context)
    found = {}
    for (_, fate, count), members in groupby(rows, lambda row: row[:3]):
        ids, names, spoils = zip(*(row[3:] for row in members), strict=True)
        missing = tuple(names[:n] + names[n + 1 :] for n in reversed(range(size)) if spoils[n])
        was_counted = fate in ("kept", "dropped")
        found[ids] = Candidate(names, fate, count if was_counted else None, missing)
    return [found[ids] for ids in sorted(found, reverse=True)]  # the ids run against name order
