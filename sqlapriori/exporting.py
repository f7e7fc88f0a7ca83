"""Writes a run's SQL down, as a script or a dbt project, for an engine to run without Python."""

import itertools
import math
import os
import shlex
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any, Unpack

from . import sources
from .analyses import ANALYSES, Analysis
from .analyses.analysis import only_set, source_of_stored_run
from .config import configurable, under
from .engines import drivers, unsupported
from .engines.dbt import Project
from .engines.runner import Kind, Runner
from .engines.script import Exporter, Script
from .errors import InputError
from .keywords import ExportOptions
from .mining import counting, driver, prepare, results
from .mining.job import Job
from .opening import job_of, open_reading
from .options import Options, flag
from .progress import Progress
from .render import Sql, get_dialect
from .sources import Rows, tables
from .use.destination import check_destination, draft_of, files_of
from .version import __version__


@dataclass(frozen=True)
class Survey:
    """What an export learns from a database: the options that it settles, and the columns."""

    options: Options
    columns: dict[str, dict[str, Kind]] = field(default_factory=dict)  # of SOURCES
    choice: sources.Choice | None = None  # how the rows are read
    top: dict[str, int] | None = None  # how --top became a support


@dataclass(frozen=True)
class Task:
    """What to write down: an analysis with its own settings, or else a run."""

    analysis: Analysis | None = None
    settings: dict[str, Any] = field(default_factory=dict)


SOURCES = ("table", "items_table", "query")


@configurable("export")
def export(
    db: Any = None,
    *,
    job: str | None = None,
    dbt: str | os.PathLike[str] | None = None,
    to: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
    **options: Unpack[ExportOptions],
) -> str:
    """The SQL of a run as a script, which `to` also saves. The options are those of `mine`.

    `db` is only read: to work out the source, turn `top` into a support and choose a plan.
    With `dbt`, the stages are written to that folder as models, and a summary is returned.
    `job` names an analysis to write in place of a run, such as "bundles". `limit` is for
    "related", and `group` for "compare".
    """
    task, checked = _task(job, db, options)
    for name in ("input", "output", "format"):
        if getattr(checked, name):
            raise InputError(
                f"An export reads and writes tables in its database: drop {flag(name)}."
            )
    if dbt and to:
        raise InputError("Give only one of --dbt and --to.")
    if checked.top and not task.analysis and (db is None or checked.by):
        cause = "gives each segment its own support" if checked.by else "needs --db to look at"
        raise InputError(f"Give --min-support or --min-count: the default, --top, {cause}.")
    path = check_destination(to, [db, *files_of(checked)], checked.force) if to else None
    survey = Survey(checked) if db is None else look_at(db, checked, task, progress)
    checked = replace(survey.options, dialect=survey.options.dialect or "duckdb")
    dialect = get_dialect(checked.dialect)
    unsupported.refuse(dialect, checked)
    if dbt:
        project = Project(dialect, checked, Path(dbt).expanduser())
        write_down(project, checked, task, survey)
        return project.save(db)

    script = Script(dialect, checked)
    checked, names = write_down(script, checked, task, survey)
    text = f"{header(checked, names, task, survey)}\n\n{str(script).lstrip()}"
    if path:
        with draft_of(path) as draft:
            draft.write_text(text, encoding="utf-8", newline="")
    return text


def _task(job: str | None, db: Any, options: Mapping[str, Any]) -> tuple[Task, Options]:
    options = only_set(options)
    if job in (None, "run"):
        return Task(), Options.parse(options)
    if job not in ANALYSES:
        raise InputError(f"--job cannot be {job!r}: choose from run, {', '.join(ANALYSES)}.")
    analysis = ANALYSES[str(job)]
    settings = {name: options.pop(name) for name in analysis.settings if name in options}
    earlier = source_of_stored_run(db, _to_look_at(db, analysis.checked(options)))
    return Task(analysis, settings), analysis.checked(under(options, earlier))


def _to_look_at(db: Any, options: Options) -> Options:
    """The database may be a sample on another engine than the script's."""
    return options if drivers.needs_dialect(db) else replace(options, dialect=None)


def look_at(db: Any, options: Options, task: Task, progress: Progress | None) -> Survey:
    wanted = task.analysis.wanted(task.settings) if task.analysis else {}
    conditions, looked_at = wanted.get("conditions", ()), _to_look_at(db, options)
    with open_reading(db, looked_at, progress, False, conditions=conditions) as (session, reading):
        job = replace(job_of(session, reading), weighs=False)
        runner, found = job.runner, job.options
        table = tables.named(runner, found.table) if found.table else None
        if table and table.schema and "." in table.name:
            # A script would take the dot for the end of a schema's name.
            path = [table.name] if table.in_default_schema else [table.schema, table.name]
            every_row = runner.dialect.sql.all_rows(runner.dialect.identifier(*path))
            found = replace(found, table=None, query=every_row)
        columns = {
            name: dict(_rows(runner, name, value).columns)
            for name in SOURCES
            if (value := getattr(found, name))
        }
        found = replace(found, dialect=options.dialect or runner.dialect.name)
        if task.analysis:
            return Survey(found, columns, reading.choice)
        prepared, top = prepare.read(job), None
        if found.top:
            settled = driver.search(job, prepared)
            prepared = replace(prepared, segments=settled.segments)
            found = replace(found, max_length=settled.length_limit(found.max_length))
            [(baskets, count)] = job.fetch("prepare/thresholds", segments=prepared.segments)
            if count > baskets:
                raise InputError("There are too few baskets for --top. Give --min-support.")
            top = {"top": found.top, "count": count, "baskets": baskets}
            found = replace(found, top=None, min_support=plainest_support(count, baskets))
        if (plan := found.plan) == "auto":
            plan = counting.plan_for(job, prepared, prepare.number_items(job, prepared))
        return Survey(replace(found, plan=plan), columns, reading.choice, top)


def plainest_support(count: int, baskets: int) -> Fraction:
    """The shortest decimal whose threshold is this count."""
    shares = (Fraction(count * 10**n // baskets, 10**n) for n in itertools.count())
    return next(share for share in shares if math.ceil(share * baskets) == count)


def write_down(
    runner: Exporter, options: Options, task: Task, survey: Survey
) -> tuple[Options, list[str]]:
    """Go through the task. Returns the options with what was worked out, and the tables made."""
    analysis, named = task.analysis, runner.with_source_names(options)
    for name, columns in survey.columns.items():
        runner.known[_rows(runner, name, getattr(named, name)).sql] = columns
    # The plain plan is there to be read, so it checks no findings unless an option calls for that.
    weighs = options.needs_evidence or not (options.no_rules or options.plan == "joins")
    names = list(analysis.tables) if analysis else results.names(options, weighs)
    runner.check_destination(options.prefix, names)
    wanted = analysis.wanted(task.settings) if analysis else {}
    reading = sources.read(runner, named, choice=survey.choice, **wanted)
    options = replace(reading.options, table=options.table, items_table=options.items_table)
    job = Job(runner, options, reading.source, reading.notes, weighs)
    made = analysis.run(job, **task.settings)[1] if analysis else driver.run(job)
    runner.publish(options.prefix, made)
    return options, [name for name in names if name in made]


def header(options: Options, names: list[str], task: Task, survey: Survey) -> Sql:
    job = task.analysis.name if task.analysis else None
    given = {name: getattr(options, name) for name in options.given()}
    if task.analysis:
        given = {name: value for name, value in given.items() if name in task.analysis.taken}
    return get_dialect(options.dialect).render(
        "export/header",
        job=job and Sql(job),
        version=Sql(__version__),
        arguments=list(map(_for_comment, _arguments({"job": job, **task.settings, **given}))),
        tables=[_for_comment(f"{options.prefix}_{name}") for name in names],
        depth=None if options.max_length or job else Exporter.most_levels,
        plain=options.plan == "joins",
        top=survey.top,
    )


def _rows(runner: Runner, option: str, value: str) -> Rows:
    if option == "query":
        return Rows.of_query(runner, value)
    return Rows.of_table(runner, tables.named(runner, value))


def _arguments(options: dict[str, Any]) -> list[str]:
    """The options that are not defaults, as the command line takes them."""
    arguments = []
    for name, value in options.items():
        if value != getattr(Options, name, None):
            for each in value if isinstance(value, list | tuple) else [value]:
                shown = "" if each is True else f" {shlex.quote(_as_typed(each))}"
                arguments.append(flag(name) + shown)
    return arguments


def _as_typed(value: object) -> str:
    if isinstance(value, Fraction) and Fraction(decimal := f"{float(value):.12f}") == value:
        return decimal.rstrip("0").rstrip(".")
    return str(value)


def _for_comment(text: str) -> Sql:
    """Text that cannot end its comment, nor run on into the next line."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
    return Sql(shown.replace("${", "$ {"))
