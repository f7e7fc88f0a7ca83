"""Pairs of products that meet less often than the sizes of their baskets would have them."""

from itertools import islice
from typing import Any, Unpack

from ..config import configurable
from ..keywords import SubstitutesOptions
from ..mining import guards, prepare
from ..mining.counting import baskets
from ..mining.counting.sieve import LARGEST_ARRAY
from ..mining.evidence import Evidence, SizeModel
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..progress import Progress
from ..render import Table
from ..use.variety import varied
from ..wording import counted
from .analysis import SHOWN, Analysis, Answer, by_segment, name_of, perform

FEWEST_BASKETS = 10  # a rarer product could miss any other by chance
MOST_PARTNERS = 2000  # one product of a pair is among this many best sellers
PERIODS = 24
FEWEST_CROSSINGS = 10  # expected, to tell whether one product's buyers also take the other
SAME_CUSTOMERS = 0.5  # the crossover from which they do
CAUTION = (
    "Expected means from the sizes of their baskets alone. Products also miss each other when they "
    "suit different shoppers or occasions, or when one is the other under a new name."
)


@configurable("substitutes")
def substitutes(
    db: Any = None, *, progress: Progress | None = None, **options: Unpack[SubstitutesOptions]
) -> Answer:
    """Find what is bought instead of what, and store it as PREFIX_substitutes.

    The source is named as for `mine`, or else is that of the stored run. With `category`, both
    products of a pair are of one category.
    """
    return perform(SUBSTITUTES, db, options, progress)


def make(job: Job, prepared: PreparedSource) -> dict[str, Table]:
    def stage(name: str, **context: Any) -> Table:
        return job.make(name, f"analyses/substitutes/{name}", **context)

    job.step("Grouping the baskets")
    grouped = baskets.group(job, prepared, prepare.number_items(job, prepared))
    assert grouped.sized
    guards.check_longest_basket(job, grouped.shape.longest if grouped.shape else 0)
    items, model = grouped.items, SizeModel(job, prepared, grouped.sized)

    job.step("Counting the pairs that should meet")
    candidates = stage(
        "candidates",
        item_classes=model.item_classes,
        items=items,
        item_categories=prepared.item_categories,
        partners=MOST_PARTNERS,
    )
    spans = stage("spans", candidates=candidates)
    fitting = job.fetch("analyses/substitutes/cell_count", spans=spans)
    cells = next((int(n) for (n,) in fitting if n <= LARGEST_ARRAY), None)
    with job.runner.small_keys():
        meetings = stage("meetings", baskets=grouped.usual(job), spans=spans, cells=cells)
    pairs = stage(
        "counted",
        candidates=candidates,
        spans=spans,
        meetings=meetings,
        items=items,
        set_aside=grouped.set_aside,
    )

    job.step("Telling avoidance from chance")
    evidence = _evidence(model, pairs, by_customer=False)
    pairs = stage("avoiding", judged=evidence.judged(evidence.weighed(pairs), fewer=True))
    if job.source.time or job.source.customer:
        if job.source.time:  # products that were not on sale together could not meet
            periods = stage("periods", baskets=grouped.table, periods=PERIODS)
            dated = job.subquery(
                "dated", "analyses/substitutes/dated", baskets=grouped.table, periods=periods
            )
            model = SizeModel(job, prepared, baskets.sized(job, dated, items))
            pairs = stage("overlapping", pairs=pairs, item_classes=model.item_classes)
        evidence = _evidence(model, pairs, bool(job.source.customer))
        rules = job.subquery("rules", "analyses/substitutes/rules", pairs=pairs)
        pairs = stage("avoiding", judged=evidence.judged(evidence.weighed(rules), fewer=True))
    crossover = evidence.visits and stage(
        "crossover",
        pairs=pairs,
        visits=evidence.visits,
        baskets=grouped.table,
        items=items,
        fewest=FEWEST_CROSSINGS,
    )
    result = stage(
        "result",
        pairs=pairs,
        items=items,
        segments=prepared.segments,
        labels=prepared.labels,
        visits=evidence.visits,
        crossover=crossover,
    )
    return {"substitutes": result}


def _evidence(model: SizeModel, pairs: Table, by_customer: bool) -> Evidence:
    itemsets = model.job.subquery("itemsets", "analyses/substitutes/itemsets", pairs=pairs)
    members = model.job.subquery("members", "analyses/substitutes/members", itemsets=itemsets)
    return Evidence(model, itemsets, members, 1 + by_customer, by_customer)


def tell(answer: Answer) -> list[str]:
    found = answer.first(10_000)
    apart = [row for row in found if _suit_different_customers(row)]
    segments = by_segment(answer, [row for row in found if not _suit_different_customers(row)])
    lines = []
    for where, rows in segments:
        lines.append(f"Bought instead of each other{where}:")
        shown = varied(rows, lambda row: {row["item"], row["other"]}, times=2)
        lines += map(_in_words, islice(shown, SHOWN // len(segments)))
    if lines:
        lines += ["", CAUTION]
    if apart:
        lines = lines or ["No two products are bought instead of each other by the same customers."]
        lines.append(
            f"Not shown: {counted(len(apart), 'pair')} that different customers buy, such as "
            f"{name_of(apart[0], 'item')} and {name_of(apart[0], 'other')}."
        )
    return lines or ["No two products meet less often than chance allows."]


def _suit_different_customers(row: dict[str, Any]) -> bool:
    return row.get("crossover") is not None and row["crossover"] < SAME_CUSTOMERS


def _in_words(row: dict[str, Any]) -> str:
    both = row.get("customers_of_both")
    return (
        f"  {name_of(row, 'item')} or {name_of(row, 'other')}: together in "
        f"{counted(row['support_count'], 'basket')}, where {row['expected_count']:,.0f} were "
        "expected."
    ) + ("" if both is None else f" {counted(both, 'customer')} bought both at some time.")


SUBSTITUTES = Analysis(
    "substitutes",
    tables=("substitutes",),
    options=("category", "min_count"),
    make=make,
    tell=tell,
    defaults={"min_count": FEWEST_BASKETS},
    wants_time=True,
)
