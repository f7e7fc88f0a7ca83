"""A ranked list of other products for every product, whose scores add up over a cart.

docs/suggestions.md has the method.
"""

from dataclasses import replace
from itertools import groupby, islice
from typing import Any, Unpack

from ..config import configurable
from ..keywords import RelatedOptions
from ..mining import prepare
from ..mining.counting import baskets
from ..mining.counting.sparse import Sparse
from ..mining.evidence import SizeModel
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..options import checked, whole
from ..progress import Progress
from ..render import Sql, Table
from ..use.summary import percent
from ..use.variety import varied
from ..wording import counted
from .analysis import Analysis, Answer, by_segment, name_of, perform

OTHERS = 20
ORDINARY_SIZE = {"least": 100, "times_median": 5}
SHOWN, SHOWN_OTHERS = 10, 3


@configurable("related")
def related(
    db: Any = None,
    *,
    limit: Any = None,
    progress: Progress | None = None,
    **options: Unpack[RelatedOptions],
) -> Answer:
    """List `limit` (20) others for every product, and store them as PREFIX_related.

    The source is named as for `mine`, or else is that of the stored run. With `category`, a rare
    product borrows from its category. With `customer`, their purchases are stored too, as
    PREFIX_purchases. With `time`, recent baskets count for more.
    """
    return perform(RELATED, db, options, progress, limit=limit)


def make(job: Job, prepared: PreparedSource, limit: Any = None) -> dict[str, Table]:
    limit = OTHERS if limit is None else checked("limit", whole, limit)
    context: dict[str, Any] = {
        "limit": limit,
        "segments": prepared.segments,
        "labels": prepared.labels,
        "lent": None,
    }

    def stage(name: str, how: Any = job.make, **more: Any) -> Table:
        table: Table = how(name, f"analyses/related/{name}", **context | more)
        context[name] = table
        return table

    job.step("Grouping the baskets")
    grouped = baskets.group_all(job, prepared, prepare.number_items(job, prepared))
    assert grouped.sized
    context |= {"baskets": grouped.table, "items": grouped.items}
    stage("ordinary_size", **ORDINARY_SIZE)
    stage("weighed", job.subquery)
    stage("products")

    job.step("Counting the pairs")
    ordinary = stage("by_size", job.view, ordinary=True)
    twice = replace(prepared, segments=stage("twice"))
    shape = baskets.shape_of(job, twice, ordinary, grouped.items)
    pairs = Sparse(job, twice, replace(grouped, table=ordinary, shape=shape)).pairs(grouped.items)

    job.step("Scoring the links")
    shortlist = stage("shortlist", pairs=pairs, most=max(limit, OTHERS))
    job.drop(pairs)
    stage("huge_items", baskets=stage("by_size", job.subquery, ordinary=False))
    model = SizeModel(job, prepared, grouped.sized)
    classes = stage("classes", item_classes=model.item_classes)
    stage("links", expected=model.expected(shortlist, classes))
    stage("scored")

    job.step("Filling the lists")
    if prepared.item_categories:
        stage("members", item_categories=prepared.item_categories)
        stage("lent", job.subquery)
    stage("listed")
    stage("filled", job.subquery)
    tables = {"related": stage("result")}
    if job.options.customer:
        job.step("Adding up the customers' purchases")
        stage("visits")
        stage("bought")
        tables["purchases"] = stage("purchases")
    return tables


def tell(answer: Answer) -> list[str]:
    runner = answer.runner
    bases = dict(runner.fetch("analyses/related/bases"))
    columns = list(runner.columns(Sql("related")))
    found = runner.fetch("analyses/related/shown", by="segment" in columns, others=SHOWN_OTHERS)
    segments = by_segment(answer, [dict(zip(columns, row, strict=True)) for row in found])
    lines = []
    for where, rows in segments:
        lines.append(f"Goes with{where}:")
        lists = (list(links) for _, links in groupby(rows, lambda row: row["item"]))
        lines += map(_goes_with, islice(varied(lists, _products, times=3), SHOWN // len(segments)))
    if lines:
        lines += ["", "A percentage is the share of the product's baskets that hold the other."]
    kinds = {
        "item": "their own baskets",
        "category": "their category",
        "popular": "the best sellers",
    }
    for basis, origin in kinds.items():
        if basis in bases:
            lines.append(f"For {counted(bases[basis], 'product')}, the list begins from {origin}.")
    if answer.options.customer and answer.is_stored:
        lines.append(f"The customers' purchases are in {answer.options.prefix}_purchases.")
    return lines or ["Only one product was sold, so nothing can go with it."]


def _goes_with(links: list[dict[str, Any]]) -> str:
    others = (f"{name_of(row, 'other')} ({percent(row['confidence'])})" for row in links)
    return f"  {name_of(links[0], 'item')}: {', '.join(others)}"


def _products(links: list[dict[str, Any]]) -> set[Any]:
    return {links[0]["item"], *(row["other"] for row in links)}


RELATED = Analysis(
    "related",
    tables=("related", "purchases"),
    options=("category",),
    make=make,
    tell=tell,
    defaults={"min_count": 1},
    settings=("limit",),
)
