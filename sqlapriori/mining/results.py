"""The tables that a run stores, in the source's own values."""

import json
import time
from dataclasses import replace

from ..options import DEFAULT_MEASURES, Options
from ..render import Sql, Table
from ..version import FORMAT_VERSION, __version__
from .job import Data, Job, Lattice, Search


def names(options: Options) -> list[str]:
    return ["itemsets", "rules", "levels", *(["segments"] if options.by else []), "run"]


def make(job: Job, data: Data, search: Search, lattice: Lattice, rules: Table) -> dict[str, Table]:
    job.step("Storing the result")
    options = job.options
    context = vars(lattice) | {"labels": data.labels, "tallies": data.tallies}
    listed = sum(level.subsets.rows or 0 for level in search.levels)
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
        "levels": job.make("result_levels", "publish/levels", levels=search.levels, **context),
    }
    if options.by:
        tables["segments"] = job.view("result_segments", "publish/segments", **context)
    tables["run"] = record(job, data, lattice)
    return tables


def record(job: Job, data: Data, lattice: Lattice) -> Table:
    literal = job.runner.dialect.literal
    unfiltered = split = None
    if whole := job.source.before_where:
        source = replace(job.source, rows=whole)
        stage = job.runner.view if job.runner.dialect.sql.views else job.runner.copy_source
        lines = stage("unfiltered_lines", "input/lines", source=source)
        unfiltered = job.make("unfiltered", "prepare/basket_count", lines=lines)
    if job.source.segment:
        split = job.make("split", "prepare/split_ids", lines=data.lines, segments=data.segments)
    return job.make(
        "result_run",
        "publish/run",
        format_version=FORMAT_VERSION,
        unfiltered=unfiltered,
        split=split,
        tallies=data.tallies,
        max_length=job.options.max_length,
        options=literal(json.dumps(job.options.given())),
        notes=literal(json.dumps(job.notes)),
        version=literal(__version__),
        seconds=round(time.perf_counter() - job.started, 3) if job.runner.live else None,
        **vars(lattice),
    )
