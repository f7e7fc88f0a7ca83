"""Checks the rules that could be among the best, which is much cheaper than checking all."""

from dataclasses import replace

from ..render import Table
from .evidence import SizeModel
from .tables import FrequentItemsets, Level

LONGEST = 4  # items in a rule that people will read
MOST_RANKED = 2000  # rules of each size in each segment, by each of two rankings
MOST_LONGER = 30  # of each size above two, whose baskets have to be found


def check(model: SizeModel, levels: list[Level], frequent: FrequentItemsets, rules: Table) -> Table:
    job = model.job
    job.step("Telling findings from chance")
    by_customer = bool(job.source.customer)
    if by_customer:
        model.note_few_customers()
    if frequent.longest > LONGEST:  # on dense data, most links are of longer itemsets
        short = [level.subsets for level in levels[:LONGEST]]
        frequent = replace(frequent, subsets=job.view("short_subsets", "union", tables=short))
    context = {
        "itemsets": frequent.itemsets,
        "subsets": frequent.subsets,
        "longest": LONGEST,
        "per_consequent": bool(job.options.target),
    }
    ranked = job.make(
        "ranked", "findings/ranked", rules=rules, items=frequent.items, most=MOST_RANKED, **context
    )
    simpler = job.subquery("simpler", "findings/simpler", rules=ranked, **context)
    shortlist = job.make(
        "shortlist",
        "findings/shortlist",
        ranked=ranked,
        simpler=simpler,
        most=MOST_LONGER,
        **context,
    )
    simpler = job.make("simpler", "findings/simpler", rules=shortlist, **context)

    if not job.options.needs_evidence:  # or else it has all the items already
        items = job.subquery("checked_items", "findings/items", shortlist=shortlist, **context)
        model = SizeModel(job, model.prepared, model.sized, only=items)
    evidence = model.evidence_of([shortlist, simpler], frequent, LONGEST, by_customer)
    simpler_rules = job.subquery("simpler_rules", "findings/simpler_rules", simpler=simpler)
    explained = job.subquery(
        "explained",
        "findings/explained",
        rules=evidence.weighed(shortlist),
        simpler=simpler,
        expected=evidence.expected(simpler_rules),
    )
    return job.make(
        "findings", "findings/findings", rules=evidence.judged(explained, explained=True)
    )
