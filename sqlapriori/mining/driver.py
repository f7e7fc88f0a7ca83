"""A whole run: source -> lines -> frequent itemsets -> rules -> result tables."""

from ..render import Table
from . import advice, apriori, focus, prepare, results, rules, top
from .job import Job
from .tables import PreparedSource, SearchedLevels


def run(job: Job) -> dict[str, Table]:
    """Mine, and return the result tables by name, ready to publish."""
    prepared = prepare.read(job)
    return finish(job, prepared, search(job, prepared))


def search(job: Job, prepared: PreparedSource) -> SearchedLevels:
    narrowed = focus.narrow(job, prepared)
    searched = top.search(job, narrowed) if job.options.top else apriori.search(job, narrowed)
    return focus.recount(job, prepared, searched) if job.constraints else searched


def finish(job: Job, prepared: PreparedSource, searched: SearchedLevels) -> dict[str, Table]:
    frequent = apriori.gather(job, searched)
    chosen = rules.make(job, prepared, frequent)
    if chosen.rows == 0:
        job.notes += advice.for_no_rules(job, prepared, frequent)
    return results.make(job, prepared, searched, frequent, chosen)
