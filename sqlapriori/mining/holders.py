"""Finds the baskets that hold some itemsets, to weigh them by size and by customer.

Either way gives a row for each itemset and `n` of its baskets, with their size class. Single items
are left out, unless the rows are to have their customer too.
"""

from ..render import Table
from .counting.joins import find_holders
from .job import Job
from .tables import SizedBaskets


def by_parents(
    job: Job, sized: SizedBaskets, itemsets: Table, longest: int, by_customer: bool
) -> Table:
    """Each itemset's baskets are sought among its parent's, which shares the work among many."""
    context = {"itemsets": itemsets, "by_customer": by_customer}
    held = job.make("held", "evidence/held", basket_items=sized.basket_items, **context)
    tables = [held]
    for size in range(2, longest + 1):
        if tables[-1].rows != 0 or size == 2:
            tables.append(find_holders(job, size, itemsets, tables[-1], held, job.carried))
    asked = tables if by_customer else tables[1:]
    return job.subquery("holders", "evidence/holders", tables=asked, held=held, **context)


def by_signature(
    job: Job, sized: SizedBaskets, itemsets: Table, subsets: Table, longest: int, by_customer: bool
) -> Table:
    """Each itemset is tested against the baskets' signatures, which takes no join among baskets."""
    context = {"items": sized.items, "places": range(2, longest + 1), "by_customer": by_customer}
    wanted = job.make(
        "wanted", "evidence/wanted", itemsets=itemsets, subsets=subsets, longest=longest, **context
    )
    stage = job.make if by_customer else job.subquery  # by customer, they are read twice
    baskets = job.runner.sliced(sized.baskets)
    return stage("holders", "evidence/signed_holders", baskets=baskets, wanted=wanted, **context)
