"""Rules whose sides go together more, or less, in one group of baskets than in another.

select -> find in each -> recount in both -> test -> test again, by basket size and by customer
"""

from collections.abc import Iterable, Mapping
from typing import Any, Unpack

from ..config import configurable
from ..errors import InputError
from ..keywords import CompareOptions
from ..mining import results
from ..mining.evidence import CHANCE, Evidence
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..options import several
from ..progress import Progress
from ..render import Sql, Table
from . import compare_groups, compare_words
from .analysis import Analysis, Answer, perform
from .compare_groups import stage


@configurable("compare")
def compare(
    db: Any = None,
    *,
    group: str | Iterable[str] | None = None,
    progress: Progress | None = None,
    **options: Unpack[CompareOptions],
) -> Answer:
    """Find what differs between two groups of baskets, and store it as PREFIX_changes.

    `group` is two SQL conditions, or one to set against the rest. The source is named as for
    `mine`, or else is that of the stored run.
    """
    return perform(COMPARE, db, options, progress, group=conditions({"group": group}))


def conditions(settings: Mapping[str, Any]) -> tuple[str, ...]:
    group = settings.get("group") or ()
    given = [group] if isinstance(group, str) or not isinstance(group, Iterable) else list(group)
    if not (1 <= len(given) <= 2 and all(isinstance(each, str) and each.strip() for each in given)):
        raise InputError(
            "Give --group twice, or once to set that group against the rest. Each is a condition "
            "in SQL, as in --group \"store = 'North'\"."
        )
    if len(several(given)) < len(given):
        raise InputError("The two groups are the same. Change one --group, or drop it.")
    return tuple(given)


def make(job: Job, whole: PreparedSource, **settings: Any) -> dict[str, Table]:
    given = [*conditions(settings), None][:2]
    groups = [compare_groups.select(job, whole, n, each) for n, each in enumerate(given, 1)]
    found = compare_groups.find(job, whole, groups)
    recounted, models = zip(
        *(compare_groups.recount(job, whole, group, found) for group in groups), strict=True
    )
    compared = stage(job, "compared", rules=found.rules, recounted=recounted)

    job.step("Telling changes from chance")
    allowed = stage(job, "allowed", compared=compared, level=Sql(f"{CHANCE:.6e}"))
    tested = stage(job, "tested", rules=allowed)
    suspects = stage(job, "suspects", tested=tested)
    evidence = [
        model.evidence_of([suspects], each, each.longest, bool(job.source.customer))
        for model, each in zip(models, recounted, strict=True)
    ]
    changed = stage(
        job,
        "changed",
        suspects=suspects,
        tested=test_closely(job, suspects, evidence),
        first_tested=tested,
        subsets=found.subsets,
    )
    result = stage(
        job,
        "result",
        compared=compared,
        changed=changed,
        customers=[each.customers for each in evidence if each.by_customer],
        contents=results.list_contents(job, whole, recounted[0]),
        segments=whole.segments,
        labels=whole.labels,
    )
    job.notes += compare_words.notes(job, whole, groups, given, found.items)
    return {"changes": result}


def test_closely(job: Job, suspects: Table, evidence: list[Evidence]) -> Table:
    """Tests each suspect twice, in customers: against plain lift, and against basket size."""
    repeats = [
        stage(job, "repeats", rules=suspects, visits=each.visits, number=number)
        for number, each in enumerate(evidence, 1)
        if each.by_customer
    ]
    tests = []
    for expected in ([], [each.expected(suspects) for each in evidence]):
        weighed = stage(job, "weighed", rules=suspects, expected=expected, repeats=repeats)
        tests.append(stage(job, "tested", rules=weighed))
    return job.union("tests", tests)


COMPARE = Analysis(
    "compare",
    tables=("changes",),
    options=(
        *("min_support", "min_count", "top", "max_length", "containing"),
        *("min_confidence", "min_lift", "antecedent", "consequent"),
        *("max_antecedent", "max_consequent", "max_itemsets", "max_rules"),
    ),
    make=make,
    tell=compare_words.tell,
    settings=("group",),
    conditions=conditions,
)
