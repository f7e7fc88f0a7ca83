"""The tables that a run stores, in the source's own values."""

import json

from ..measures import DEFAULT_MEASURES
from ..options import Options
from ..render import Sql, Table
from ..version import FORMAT_VERSION, __version__
from .job import Job
from .tables import FrequentItemsets, PreparedSource, SearchedLevels


def names(options: Options) -> list[str]:
    return ["itemsets", "rules", "levels", *(["segments"] if options.by else []), "run"]


def make(
    job: Job,
    prepared: PreparedSource,
    searched: SearchedLevels,
    frequent: FrequentItemsets,
    rules: Table,
) -> dict[str, Table]:
    job.step("Storing the result")
    options = job.options
    context = {
        "items": frequent.items,
        "itemsets": frequent.itemsets,
        "subsets": frequent.subsets,
        "segments": frequent.segments,
        "labels": prepared.labels,
    }
    listed = sum(level.size * (level.frequent.rows or 0) for level in searched.levels)
    context["contents"] = job.runner.make_in_parts(
        "contents", "publish/contents", 2 * listed, **context
    )
    covered = None
    if options.itemsets != "all":
        covered = job.make(
            "covered", "publish/covered", closed=options.itemsets == "closed", **context
        )
    measures = list(map(Sql, DEFAULT_MEASURES + options.measures))
    tables = {
        "itemsets": job.view("result_itemsets", "publish/itemsets", covered=covered, **context),
        "rules": job.view("result_rules", "publish/rules", rules=rules, names=measures, **context),
        "levels": job.make(
            "result_levels",
            "publish/levels",
            levels=searched.levels,
            line_counts=prepared.line_counts,
            raised=bool(options.top),
            **context,
        ),
    }
    if options.by:
        tables["segments"] = job.view("result_segments", "publish/segments", **context)
    tables["run"] = record(job, prepared, frequent)
    return tables


def record(job: Job, prepared: PreparedSource, frequent: FrequentItemsets) -> Table:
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
        line_counts=prepared.line_counts,
        max_length=job.options.max_length,
        options=literal(json.dumps(job.options.given())),
        notes=literal(json.dumps(job.notes)),
        version=literal(__version__),
        seconds=job.runner.seconds_since(job.started),
        itemsets=frequent.itemsets,
        segments=frequent.segments,
    )
