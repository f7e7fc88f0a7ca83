"""A whole run: source -> lines -> frequent itemsets -> rules -> result tables."""

from ..render import Table
from . import advice, apriori, focus, guards, prepare, results, rules, top
from .job import Data, Job, Lattice, Search


def run(job: Job) -> dict[str, Table]:
    """Mine, and return the result tables by name, ready to publish."""
    data = prepare.read(job)
    search = find_itemsets(job, data)
    lattice = gather(job, search)
    chosen = rules.make(job, data, lattice)
    if job.runner.live and chosen.rows == 0:
        job.notes += advice.for_no_rules(job, data, lattice)
    return results.make(job, data, search, lattice, chosen)


def find_itemsets(job: Job, data: Data) -> Search:
    searched = focus.narrow(job, data) if job.required else data
    search = top.search(job, searched) if job.options.top else apriori.search(job, searched)
    return focus.recount(job, data, search) if job.required else search


def gather(job: Job, search: Search) -> Lattice:
    levels = search.levels
    itemsets = job.make("itemsets", "level/gather", levels=levels, segments=search.segments)
    guards.check_itemsets(job, itemsets, search.segments)
    subsets = job.union("subsets", [level.subsets for level in levels])
    longest = sum(level.frequent.rows != 0 for level in levels)
    return Lattice(search.items, itemsets, subsets, search.segments, longest)
