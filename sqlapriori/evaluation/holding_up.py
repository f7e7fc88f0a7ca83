"""Counts the training run's rules and findings again, in the held-out baskets."""

from ..mining import prepare
from ..mining.counting import baskets
from ..mining.evidence import SizeModel
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..render import Table
from ..use.matching import JoinMatcher, matcher

SIDES = ["antecedent", "consequent", "itemset"]


def count_rules(job: Job, unseen: PreparedSource, mined: Table) -> Table:
    """One row: how many rules keep their lift and confidence."""
    rules = job.make("associated", "evaluate/associated", rules=mined, findings=False)
    found = matcher(job, unseen.lines, rules, SIDES)
    return job.make(
        "held_up",
        "evaluate/held_up",
        rules=rules,
        links=found.links,
        counts=found.find("counts"),
        segments=unseen.segments,
        confidence=job.options.min_confidence,
    )


def retry_findings(job: Job, unseen: PreparedSource, findings: Table) -> Table:
    """Those that beat chance, each with its count and its expected count."""
    rules = job.make("real", "evaluate/associated", rules=findings, findings=True)
    found = JoinMatcher(job, unseen.lines, rules, SIDES)
    grouped = baskets.group_all(job, unseen, prepare.number_items(job, unseen))
    assert grouped.sized
    model = SizeModel(job, unseen, grouped.sized)
    context = found.context | {
        "baskets": grouped.table,
        "items": grouped.items,
        "segments": unseen.segments,
    }
    sides = job.make(
        "sides",
        "evidence/sides",
        holders=job.subquery("side_holders", "evaluate/side_holders", **context),
        subsets=job.make("side_members", "evaluate/side_members", **context),
        item_classes=model.item_classes,
        visits=None,
    )
    expected = model.expected(job.subquery("side_pairs", "evaluate/side_pairs", **context), sides)
    return job.make(
        "retried", "evaluate/retried", expected=expected, counts=found.find("counts"), **context
    )
