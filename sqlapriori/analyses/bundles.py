"""Sets of two to four products, each of which belongs with the others."""

from fractions import Fraction
from itertools import islice
from typing import Any, Unpack

from ..config import configurable
from ..keywords import BundlesOptions
from ..mining import apriori, driver, results, rules
from ..mining.evidence import SizeModel
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..progress import Progress
from ..render import Table
from ..use.variety import varied
from .analysis import SHOWN, Analysis, Answer, by_segment, perform

LONGEST = 4
CANDIDATES = 3000  # the commonest sets, unless a threshold is given


@configurable("bundles")
def bundles(
    db: Any = None, *, progress: Progress | None = None, **options: Unpack[BundlesOptions]
) -> Answer:
    """Find what is worth offering together, and store it as PREFIX_bundles.

    The source is named as for `mine`, or else is that of the stored run. With `category`, a set
    spans categories. With `value`, the sets are ranked by money.
    """
    return perform(BUNDLES, db, options, progress)


def make(job: Job, prepared: PreparedSource) -> dict[str, Table]:
    job = job.changed(max_length=min(job.options.max_length or LONGEST, LONGEST))
    searched = driver.search(job, prepared)
    frequent = apriori.gather(job, searched)
    assert searched.sized

    job.step("Telling bundles from chance")
    splits = job.make(
        "promising",
        "analyses/bundles/promising",
        rules=rules.choose(job.changed(min_confidence=Fraction(0)), frequent),
        subsets=frequent.subsets,
        items=frequent.items,
        item_categories=prepared.item_categories,
    )
    model = SizeModel(job, prepared, searched.sized)
    evidence = model.evidence_of([splits], frequent, LONGEST, bool(job.source.customer))
    found = job.make(
        "bundles", "analyses/bundles/beating", judged=evidence.judged(evidence.weighed(splits))
    )
    result = job.make(
        "result",
        "analyses/bundles/result",
        bundles=found,
        contents=results.list_contents(job, prepared, frequent),
        segments=frequent.segments,
        labels=prepared.labels,
        worth=rules.sum_value(job, prepared, frequent, found) if job.source.value else None,
    )
    return {"bundles": result}


def tell(answer: Answer) -> list[str]:
    lines = []
    for where, rows in (segments := by_segment(answer, answer.first(10_000))):
        lines.append(f"Worth offering together{where}:")
        shown = varied(rows, lambda row: _not_required(answer, row))
        lines += map(_in_words, islice(shown, SHOWN // len(segments)))
    if not lines:
        return ["No set of products is bought together more often than chance allows."]
    lines += ["", "Expected means from the sizes of their baskets alone."]
    if answer.options.value:
        lines[-1] += " The extra value tells of an association, not of what a promotion would earn."
    return lines


def _not_required(answer: Answer, row: dict[str, Any]) -> set[Any]:
    """The items but for those that --containing names, which every bundle may hold."""
    named = zip(row["items"], row.get("item_labels", row["items"]), strict=True)
    return {item for item, name in named if {str(item), name}.isdisjoint(answer.options.containing)}


def _in_words(row: dict[str, Any]) -> str:
    names = " + ".join(map(str, row.get("item_labels", row["items"])))
    whose = f" of {row['customers']:,} customers" if "customers" in row else ""
    words = (
        f"  {names}: in {row['support_count']:,} baskets{whose}, where "
        f"{row['expected_count']:,.0f} were expected."
    )
    if "value" in row:
        words += f" Worth {row['value']:,.0f}, of which {row['extra_value']:,.0f} is extra."
    return words


BUNDLES = Analysis(
    "bundles",
    tables=("bundles",),
    options=("category", "value", "containing", "min_support", "min_count", "top", "max_length"),
    make=make,
    tell=tell,
    defaults={"top": CANDIDATES},
)
