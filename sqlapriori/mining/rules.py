"""From frequent itemsets to the rules that the options ask for."""

from ..options import Options
from ..render import Sql, Table
from . import guards
from .counting.joins import find_holders
from .evidence import Evidence
from .job import Job
from .tables import FrequentItemsets, PreparedSource


def make(
    job: Job, prepared: PreparedSource, frequent: FrequentItemsets, evidence: Evidence | None
) -> Table:
    """`evidence` is that of all the itemsets, if the options need it."""
    job.step("Making rules")
    options = job.options
    rules = choose(job, frequent)
    if options.drop_redundant or "improvement" in options.measures:
        rules = add_rivals(job, frequent, rules)
    if evidence:
        rules = add_evidence(job, evidence, rules)
    guards.check_rules(job, rules, frequent)
    if "p_value" in options.measures:
        p_values = job.make("p_values", "rules/p_values", rules=rules)
        rules = job.make("with_p_values", "rules/with_p_values", rules=rules, p_values=p_values)
    if job.source.value:
        worth = sum_value(job, prepared, frequent, rules)
        rules = job.make(
            "valued", "rules/valued", rules=rules, worth=worth, subsets=frequent.subsets
        )
    return rules


def choose(job: Job, frequent: FrequentItemsets) -> Table:
    """Split the itemsets, moving one more item to the right each time, and filter the splits."""
    options = job.options
    left, right = options.max_antecedent, 1 if options.target else options.max_consequent
    # Confidence bounds the growth of the right side, but a short left side bounds it better.
    leftward = bool(left and left <= 2 and left < (right or frequent.longest))
    filtered = any(
        [leftward, left, options.min_lift, options.antecedent, options.consequent, options.target]
    )
    thinned = filtered or options.drop_redundant or options.max_p_value or options.min_customers
    room = max(options.max_rules, Options.max_rules if thinned else 0)
    known = frequent.itemsets.rows is not None  # an export cannot tell how many rows a table has
    context = {
        "itemsets": frequent.itemsets,
        "confidence": options.min_confidence,
        "leftward": leftward,
    }

    splits: list[Table] = []
    most = min((left if leftward else right) or frequent.longest, frequent.longest - 1)
    stage = job.make if known or most > 2 else job.subquery
    for size in range(1, max(1 if options.no_rules else most, 1) + 1):
        split = stage(
            f"splits_{size}",
            "rules/splits",
            size=size,
            previous=splits[-1] if splits else None,
            subsets=frequent.subsets,
            max_size=1 if options.no_rules else left and right and left + right,
            limit=room + 1 if known else None,
            **context,
        )
        splits.append(split)
        room -= split.rows or 0
        if room < 0:
            raise guards.too_many_rules(job, frequent)
        if split.rows == 0:
            break

    rules = (job.make if thinned else job.view)(
        "rules",
        "rules/chosen",
        splits=splits,
        segments=frequent.segments,
        lift=options.min_lift,
        max_antecedent=left,
        max_consequent=right if leftward else None,
        on_left=bool(options.antecedent),
        on_right=bool(options.consequent),
        **context,
    )
    if thinned or not known:
        return rules
    return Table(rules.text, sum(split.rows or 0 for split in splits))


def add_rivals(job: Job, frequent: FrequentItemsets, rules: Table) -> Table:
    """Compare each rule with the simpler ones: list them going down, and rank them coming up."""
    sizes = range(1, max(frequent.longest, 2))
    context = {"itemsets": frequent.itemsets, "subsets": frequent.subsets}
    simpler: dict[int, Table] = {}
    rivals: dict[int, Table] = {}
    for size in reversed(sizes):
        longer = simpler.get(size + 1)
        simpler[size] = job.make(
            f"simpler_{size}", "rules/simpler", rules=rules, size=size, longer=longer, **context
        )
    for size in sizes:
        shorter = rivals.get(size - 1)
        rivals[size] = job.make(
            f"rivals_{size}", "rules/rivals", rules=simpler[size], shorter=shorter, **context
        )
        job.drop(simpler[size])
    return job.make(
        "improved",
        "rules/improved",
        rules=rules,
        rivals=job.union("rivals", list(rivals.values())),
        drop_redundant=job.options.drop_redundant,
    )


def add_evidence(job: Job, evidence: Evidence, rules: Table) -> Table:
    options = job.options
    if evidence.by_customer:
        rules = job.make(
            "with_customers",
            "rules/with_customers",
            rules=rules,
            customers=evidence.customers,
            least=options.min_customers,
        )
    if options.max_p_value:
        judged = evidence.judged(evidence.weighed(rules), float(options.max_p_value))
        return job.make("significant", "rules/significant", rules=judged)
    if "adjusted_lift" in options.measures:
        return job.make("adjusted", "all", table=evidence.weighed(rules))
    return rules


def sum_value(
    job: Job, prepared: PreparedSource, frequent: FrequentItemsets, rules: Table
) -> Table:
    """What the baskets of each rule's itemset spent on each of its items."""
    job.step("Summing the rules' value")
    context = {"rules": rules, "subsets": frequent.subsets}
    amounts = holders = job.make(
        "amounts", "rules/amounts", lines=prepared.lines, items=frequent.items, **context
    )
    worth, carried = [], job.shared["basket_id"]
    for size in range(2, max(frequent.longest, 2) + 1):
        previous, carried = holders, [*carried, Sql(f"item_{size - 1}"), Sql(f"amount_{size - 1}")]
        holders = find_holders(
            job, size, frequent.itemsets, previous, amounts, carried, added=["item", "amount"]
        )
        worth.append(job.make(f"worth_{size}", "rules/worth", holders=holders, size=size))
        job.drop(previous if size > 2 else None)
    job.drop(holders, amounts)
    return job.view("worth", "union", tables=worth)
