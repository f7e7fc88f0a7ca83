"""A whole run: source -> lines -> frequent itemsets -> rules -> findings -> result tables."""

from ..render import Table
from . import advice, apriori, findings, focus, prepare, results, rules, thresholds, top
from .evidence import SizeModel
from .job import Job
from .tables import PreparedSource, SearchedLevels


def run(job: Job) -> dict[str, Table]:
    """Mine, and return the result tables by name, ready to publish."""
    prepared = prepare.read(job)
    return finish(job, prepared, search(job, prepared))


def search(job: Job, prepared: PreparedSource) -> SearchedLevels:
    narrowed = focus.narrow(job, prepared)
    searched = top.search(job, narrowed) if job.options.top else apriori.search(job, narrowed)
    job.notes += thresholds.tell_of(job, searched.cuts)
    return focus.recount(job, prepared, searched) if job.constraints else searched


def finish(job: Job, prepared: PreparedSource, searched: SearchedLevels) -> dict[str, Table]:
    frequent = apriori.gather(job, searched)
    model = searched.sized and SizeModel(job, prepared, searched.sized)
    evidence = customers = None
    if model and job.options.needs_evidence:
        evidence = model.evidence_of_all(frequent)
        customers = evidence.customers
    chosen = rules.make(job, prepared, frequent, evidence)
    if chosen.rows == 0:
        job.notes += advice.for_no_rules(job, prepared, frequent)
    best = None
    if model and not job.options.no_rules:
        best = findings.check(model, searched.levels, frequent, chosen)
    return results.make(job, prepared, searched, frequent, chosen, best, customers)
