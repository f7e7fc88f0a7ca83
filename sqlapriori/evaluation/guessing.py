"""Hides a product in each held-out basket, and lets each method guess it."""

from dataclasses import dataclass, replace
from typing import Any

from ..analyses.related import RELATED
from ..errors import InputError
from ..mining import prepare
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..render import Sql, Table
from ..use.matching import matcher
from ..use.published import category_prefixes
from ..use.serving import Carts, Lists

BY_RULES = ("rules", "popular", "rules, then popular")


@dataclass(frozen=True)
class Guesses:
    outcomes: Table  # a row for each method
    trials: int
    shared_hits: dict[tuple[str, str], int]  # of each two methods


def guess(
    training: Job, job: Job, unseen: PreparedSource, rules: Table, seed: int, limit: int
) -> Guesses:
    """`job` reads the held-out baskets, and `rules` are the training run's that can suggest."""
    learned, lists = _learn(training)
    job.step("Hiding an item in each basket")
    context: dict[str, Any] = {
        "seed": seed,
        "limit": limit,
        "rules": rules,
        "purchases": lists and lists.context["purchases"],
        "prefixes": category_prefixes(job.runner, job.options),
    }

    def make(name: str, **more: Any) -> Table:
        table = context[name] = job.make(name, f"evaluate/{name}", **context | more)
        return table

    sold: dict[str, Any] = {
        "lines": learned.lines,
        "named_items": learned.named_items,
        "prefixes": [],
    }
    make("popular", products=job.subquery("sold", "evaluate/products", **sold))
    make("products", lines=unseen.lines, named_items=unseen.named_items)
    if not (trials := make("trials", basket_sizes=unseen.basket_sizes).rows):
        raise InputError(
            "No held-out basket has two items, so none can be hidden. Check --basket and --time, "
            "or raise --holdout."
        )
    shown = make("carts")
    suggestions = matcher(job, shown, rules, ["antecedent"]).find("suggestions", limit=limit)
    by_lists = {}
    if lists:
        carts = Carts(job, lists, shown, with_customers=bool(context["purchases"]))
        context |= {"numbered": carts.context["carts"], "catalogue": carts.context["catalogue"]}
        by_lists["related"] = carts.best(limit)
        if context["purchases"]:
            by_lists["related with past"] = carts.best(limit, by_past=True)
            by_lists["past alone"] = carts.best(limit, by_cart=False, by_past=True)
    literal = job.runner.dialect.literal
    make("guesses", suggestions=suggestions, by_lists={literal(n): t for n, t in by_lists.items()})
    shared = job.fetch("evaluate/shared_hits", hits=make("hits"))
    outcomes = make("outcomes", methods=list(map(literal, [*BY_RULES, *by_lists])))
    return Guesses(outcomes, trials, {(one, other): hits for one, other, hits in shared})


def _learn(job: Job) -> tuple[PreparedSource, Lists | None]:
    """The training baskets, and their lists unless it is a --target that is to be guessed."""
    if job.source.target_prefix:
        return prepare.read(replace(job, mines_categories=False)), None
    prepared, tables = RELATED.run(job.changed(customer=job.source.customer_name))
    named: dict[str, Sql] = {**tables}
    return prepared, Lists(job.runner, named)
