"""Walks through a run level by level."""

from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from ..config import configurable
from ..engines.runner import Runner
from ..errors import InputError
from ..mining import driver, focus, prepare, results, rules
from ..mining.job import MARKS, Data, Job, Search
from ..opening import open_job
from ..options import Options, several, whole
from ..progress import Progress
from ..render import Sql
from ..sources.names import match
from .published import checked
from .result import Result
from .walkthrough import Candidate, Explanation, Step

SMALL = 50  # a level with no more itemsets than this is listed in full
EXAMPLES = 3


@configurable("explain")
def explain(
    db: Any = None,
    *,
    segment: Any = None,
    limit: Any = None,
    progress: Progress | None = None,
    **options: Any,
) -> Explanation:
    """Mine as `mine` would, store nothing, and tell what became of the itemsets of each size.

    A level lists up to `limit` itemsets of each fate. With `by`, one `segment` is followed.
    """
    limit = None if limit is None else checked("limit", whole, limit)
    chosen = Options.parse(options | {"output": None})
    if segment is not None and not chosen.by:
        raise InputError("--segment needs --by.")
    with open_job(db, chosen, progress, stores=False) as (session, job):
        statements = _record(job.runner)
        data = prepare.read(job)
        if chosen.top:  # settle the threshold first, so that it stays put
            preparation = len(statements)
            with job.unreported():
                data = replace(data, segments=driver.find_itemsets(job, data).segments)
            del statements[preparation:]
        followed = _follow(job, data, segment)
        # Only the dense plan counts every pair, and so can show each one's count.
        small = job.options.plan == "auto" and (data.tallies.rows or 0) <= 4 * SMALL
        plan = "dense" if small else job.options.plan
        walk = replace(job, for_explain=True, options=replace(job.options, top=None, plan=plan))
        search = driver.find_itemsets(walk, data)
        lattice = driver.gather(walk, search)
        tables = results.make(job, data, search, lattice, rules.make(job, data, lattice))
        statements = list(statements)

        job.step("Choosing examples")
        searched = focus.narrow(job, data) if job.required else data
        steps = []
        for size, *figures in job.fetch(
            "use/explain/levels", levels=tables["levels"], segments=data.segments, **followed.sql
        ):
            most = limit or (SMALL if figures[0] <= SMALL else EXAMPLES)
            context = vars(searched) | followed.sql | {"limit": most}
            shown = _items(job, context) if size == 1 else _itemsets(job, search, size, context)
            last = search.levels[size - 1].subsets.text
            end = next(n for n, statement in enumerate(statements, 1) if last in statement)
            joined, pruned, counted, frequent = figures
            steps.append(Step(size, joined, pruned, counted, frequent, shown, statements[:end]))
            del statements[:end]
        result = Result(session.snapshot(tables))
    return Explanation(result, followed.name, followed.min_count, steps, statements)


@dataclass(frozen=True)
class Segment:
    number: int = 1
    name: str | None = None
    min_count: int = 0

    @property
    def sql(self) -> dict[str, Any]:
        return {"segment": self.number, "min_count": self.min_count}


def _follow(job: Job, data: Data, wanted: Any) -> Segment:
    """The segment asked for, else the largest."""
    found = [Segment(*row) for row in job.fetch("use/explain/segments", segments=data.segments)]
    if wanted is None:
        return found[0] if found else Segment()
    named = {str(segment.name): segment for segment in found}
    return named[match("segment", several([wanted])[0], named)]


def _record(runner: Runner) -> list[str]:
    """A list that grows by each statement that makes a table."""
    statements: list[str] = []
    execute = runner.execute

    def recording(statement: Sql) -> list[tuple[Any, ...]]:
        statements.extend(
            each for each in statement.statements if each.lstrip().startswith(("CREATE", "INSERT"))
        )
        return execute(statement)

    runner.execute = recording  # type: ignore[method-assign]
    return statements


def _items(job: Job, context: dict[str, Any]) -> list[Candidate]:
    rows = job.fetch("use/explain/items", excluded=MARKS["exclude"], **context)
    return [Candidate((name,), fate, count) for fate, name, count in rows]


def _itemsets(job: Job, search: Search, size: int, context: dict[str, Any]) -> list[Candidate]:
    previous, level = search.levels[size - 2 : size]
    context = context | {"level": level, "previous": previous, "items": search.items}
    rows = job.fetch("use/explain/candidates", **context)
    found = {}
    for (_, fate, count), members in groupby(rows, lambda row: row[:3]):
        ids, names, spoils = zip(*(row[3:] for row in members), strict=True)
        missing = tuple(names[:n] + names[n + 1 :] for n in reversed(range(size)) if spoils[n])
        was_counted = fate in ("kept", "dropped")
        found[ids] = Candidate(names, fate, count if was_counted else None, missing)
    return [found[ids] for ids in sorted(found, reverse=True)]  # the ids run against name order
