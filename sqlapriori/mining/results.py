"""The tables that a run stores, in the source's own values."""

import json
from collections.abc import Iterable

from ..options import Options
from ..render import Sql, Table
from ..version import FORMAT_VERSION, __version__
from .job import Job
from .tables import FrequentItemsets, PreparedSource, SearchedLevels

FINDINGS = ("confidence", "lift", "expected_count", "adjusted_lift", "customers", "could_be_chance")


def names(options: Options, weighs: bool = True) -> list[str]:
    optional = {"findings": weighs and not options.no_rules, "segments": options.by}
    return ["itemsets", "rules", "levels", *filter(optional.get, optional), "run"]


def make(
    job: Job,
    prepared: PreparedSource,
    searched: SearchedLevels,
    frequent: FrequentItemsets,
    rules: Table,
    findings: Table | None,
    customers: Table | None,
) -> dict[str, Table]:
    job.step("Storing the result")
    options = job.options
    context = {
        "items": frequent.items,
        "itemsets": frequent.itemsets,
        "subsets": frequent.subsets,
        "segments": frequent.segments,
        "labels": prepared.labels,
        "contents": list_contents(job, prepared, frequent),
    }
    covered = None
    if options.itemsets != "all":
        covered = job.make(
            "covered", "publish/covered", closed=options.itemsets == "closed", **context
        )

    def of_rules(name: str, table: Table, measures: Iterable[str]) -> Table:
        columns = {"title": Sql(name), "rules": table, "names": list(map(Sql, measures))}
        return job.view(f"result_{name}", "publish/rules", **columns, **context)

    tables = {
        "itemsets": job.view(
            "result_itemsets", "publish/itemsets", covered=covered, customers=customers, **context
        ),
        "rules": of_rules("rules", rules, options.rule_measures),
        "levels": job.make(
            "result_levels",
            "publish/levels",
            levels=searched.levels,
            line_counts=prepared.line_counts,
            raised=bool(options.top),
            **context,
        ),
    }
    if findings:
        tables["findings"] = of_rules("findings", findings, FINDINGS)
    if options.by:
        tables["segments"] = job.view("result_segments", "publish/segments", **context)
    tables["run"] = record(job, prepared, frequent, bool(findings))
    return tables


def list_contents(job: Job, prepared: PreparedSource, frequent: FrequentItemsets) -> Table:
    return job.runner.make_in_parts(
        "contents",
        "publish/contents",
        frequent.longest * (frequent.itemsets.rows or 0),
        subsets=frequent.subsets,
        items=frequent.items,
        labels=prepared.labels,
    )


def record(
    job: Job, prepared: PreparedSource, frequent: FrequentItemsets, has_findings: bool
) -> Table:
    literal = job.runner.dialect.literal
    unfiltered = split = None
    if whole := job.source.before_where:
        stage = job.runner.view if job.runner.dialect.sql.views else job.runner.copy_source
        lines = stage("unfiltered_lines", "input/lines", source=whole)
        unfiltered = job.make("unfiltered", "prepare/basket_count", lines=lines)
    if job.source.segment:
        split = job.make(
            "split", "prepare/split_ids", lines=prepared.lines, segments=prepared.segments
        )
    return job.make(
        "result_run",
        "publish/run",
        format_version=FORMAT_VERSION,
        unfiltered=unfiltered,
        split=split,
        has_findings=has_findings,
        line_counts=prepared.line_counts,
        max_length=job.options.max_length,
        options=literal(json.dumps(job.options.given())),
        notes=literal(json.dumps(job.notes)),
        version=literal(__version__),
        seconds=job.runner.seconds_since(job.started),
        itemsets=frequent.itemsets,
        segments=frequent.segments,
    )
