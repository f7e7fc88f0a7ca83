"""From frequent itemsets to the rules that the options ask for."""

from ..options import Options
from ..render import Sql, Table
from . import guards
from .job import Data, Job, Lattice


def make(job: Job, data: Data, lattice: Lattice) -> Table:
    job.step("Making rules")
    options = job.options
    rules = choose(job, lattice)
    if options.drop_redundant or "improvement" in options.measures:
        rules = add_rivals(job, lattice, rules)
    if options.max_p_value or "p_value" in options.measures:
        rules = add_p_values(job, data, lattice, rules)
    if not job.runner.live:
        job.check("rule_limit", rules=rules, limit=options.max_rules)
    elif (rules.rows or 0) > options.max_rules:
        raise guards.too_many_rules(job, lattice.itemsets, lattice.segments)
    return add_value(job, data, lattice, rules) if job.source.value else rules


def choose(job: Job, lattice: Lattice) -> Table:
    """Split the itemsets, moving one more item to the right each time, and filter the splits."""
    options = job.options
    left, right = options.max_antecedent, options.max_consequent
    # Confidence bounds the growth of the right side, but a short left side bounds it better.
    leftward = bool(left and left <= 2 and left < (right or lattice.longest))
    filtered = any([leftward, left, options.min_lift, options.antecedent, options.consequent])
    thinned = filtered or options.drop_redundant or options.max_p_value
    room = max(options.max_rules, Options.max_rules if thinned else 0)
    context = vars(lattice) | {"confidence": options.min_confidence}

    splits: list[Table] = []
    most = min((left if leftward else right) or lattice.longest, lattice.longest - 1)
    for size in range(1, max(1 if options.no_rules else most, 1) + 1):
        split = job.make(
            f"splits_{size}",
            "rules/splits",
            size=size,
            previous=splits[-1] if splits else None,
            leftward=leftward,
            max_size=1 if options.no_rules else left and right and left + right,
            limit=room + 1 if job.runner.live else None,
            **context,
        )
        splits.append(split)
        room -= split.rows or 0
        if room < 0:
            raise guards.too_many_rules(job, lattice.itemsets, lattice.segments)
        if split.rows == 0:
            break

    rules = (job.make if thinned else job.view)(
        "rules",
        "rules/chosen",
        splits=job.union("splits", splits),
        lift=options.min_lift,
        max_antecedent=left,
        max_consequent=right if leftward else None,
        antecedent_mark=job.mark("antecedent"),
        consequent_mark=job.mark("consequent"),
        **context,
    )
    if thinned or not job.runner.live:
        return rules
    return Table(rules.text, sum(split.rows or 0 for split in splits))


def add_rivals(job: Job, lattice: Lattice, rules: Table) -> Table:
    """Compare each rule with the simpler ones: list them going down, and rank them coming up."""
    sizes = range(1, max(lattice.longest, 2))
    context = vars(lattice)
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


def add_p_values(job: Job, data: Data, lattice: Lattice, rules: Table) -> Table:
    most = job.options.max_p_value
    return job.make(
        "significant",
        "rules/significant",
        rules=rules,
        p_values=job.make("p_values", "rules/p_values", rules=rules),
        tallies=data.tallies,
        max_p_value=most and Sql(f"{float(most):.17e}"),
        **vars(lattice),
    )


def add_value(job: Job, data: Data, lattice: Lattice, rules: Table) -> Table:
    """Sum the money column, by following each itemset's baskets from level to level."""
    job.step("Summing the rules' value")
    context = vars(lattice) | {"rules": rules}
    holders = context["amounts"] = job.make("amounts", "rules/amounts", lines=data.lines, **context)
    worth = []
    for size in range(2, max(lattice.longest, 2) + 1):
        previous = holders
        holders = job.make(
            f"holders_{size}", "rules/holders", size=size, previous=previous, **context
        )
        worth.append(job.make(f"worth_{size}", "rules/worth", holders=holders, **context))
        job.drop(previous if size > 2 else None)
    job.drop(holders, context["amounts"])
    return job.make("valued", "rules/valued", worth=job.union("worth", worth), **context)
