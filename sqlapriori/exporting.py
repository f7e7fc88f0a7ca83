"""Writes a run's SQL down, as a script or a dbt project, for an engine to run without Python."""

import itertools
import math
import os
import shlex
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from . import sources
from .config import configurable
from .engines import drivers, unsupported
from .engines.dbt import Project
from .engines.runner import Kind, Runner
from .engines.script import Exporter, Script
from .errors import InputError
from .mining import counting, driver, prepare, results
from .mining.job import Job
from .opening import open_job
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
    top: dict[str, int] | None = None  # how --top became a support


SOURCES = ("table", "items_table", "query")


@configurable("export")
def export(
    db: Any = None,
    *,
    dbt: str | os.PathLike[str] | None = None,
    to: str | os.PathLike[str] | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> str:
    """The SQL of a run as a script, which `to` also saves. The options are those of `mine`.

    `db` is only read: to work out the source, turn `top` into a support and choose a plan.
    With `dbt`, the stages are written to that folder as models, and a summary is returned.
    """
    checked = Options.parse(options)
    for name in ("input", "output", "format"):
        if getattr(checked, name):
            raise InputError(
                f"An export reads and writes tables in its database: drop {flag(name)}."
            )
    if dbt and to:
        raise InputError("Give only one of --dbt and --to.")
    if checked.top and (db is None or checked.by):
        cause = "gives each segment its own support" if checked.by else "needs --db to look at"
        raise InputError(f"Give --min-support or --min-count: the default, --top, {cause}.")
    path = check_destination(to, [db, *files_of(checked)], checked.force) if to else None
    survey = Survey(checked) if db is None else look_at(db, checked, progress)
    checked = replace(survey.options, dialect=survey.options.dialect or "duckdb")
    dialect = get_dialect(checked.dialect)
    unsupported.refuse(dialect, checked)
    if dbt:
        project = Project(dialect, checked, Path(dbt).expanduser())
        write_down(project, checked, survey)
        return project.save(db)

    script = Script(dialect, checked)
    text = f"{header(write_down(script, checked, survey), survey)}\n\n{str(script).lstrip()}"
    if path:
        with draft_of(path) as draft:
            draft.write_text(text, encoding="utf-8", newline="")
    return text


def look_at(db: Any, options: Options, progress: Progress | None) -> Survey:
    # The database may be a sample on another engine than the script's.
    own_dialect = options.dialect if drivers.needs_dialect(db) else None
    with open_job(db, replace(options, dialect=own_dialect), progress, stores=False) as (_, job):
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
        prepared, top = prepare.read(job), None
        if found.top:
            prepared = replace(prepared, segments=driver.search(job, prepared).segments)
            [(baskets, count)] = job.fetch("prepare/thresholds", segments=prepared.segments)
            if count > baskets:
                raise InputError("There are too few baskets for --top. Give --min-support.")
            top = {"top": found.top, "count": count, "baskets": baskets}
            found = replace(found, top=None, min_support=plainest_support(count, baskets))
        if (plan := found.plan) == "auto":
            plan = counting.plan_for(job, prepared, prepare.number_items(job, prepared))
        dialect = options.dialect or runner.dialect.name
        return Survey(replace(found, plan=plan, dialect=dialect), columns, top)


def plainest_support(count: int, baskets: int) -> Fraction:
    """The shortest decimal whose threshold is this count."""
    shares = (Fraction(count * 10**n // baskets, 10**n) for n in itertools.count())
    return next(share for share in shares if math.ceil(share * baskets) == count)


def write_down(runner: Exporter, options: Options, survey: Survey) -> Options:
    """Go through a run. Returns the options with what was worked out."""
    named = runner.with_source_names(options)
    for name, columns in survey.columns.items():
        runner.known[_rows(runner, name, getattr(named, name)).sql] = columns
    runner.check_destination(options.prefix, results.names(options))
    reading = sources.read(runner, named)
    options = replace(reading.options, table=options.table, items_table=options.items_table)
    runner.publish(options.prefix, driver.run(Job(runner, options, reading.source, reading.notes)))
    return options


def header(options: Options, survey: Survey) -> Sql:
    dialect = get_dialect(options.dialect)
    return dialect.render(
        "export/header",
        version=Sql(__version__),
        arguments=list(map(_for_comment, _arguments(options))),
        tables=[_for_comment(f"{options.prefix}_{name}") for name in results.names(options)],
        depth=None if options.max_length else Exporter.most_levels,
        plain=options.plan == "joins",
        top=survey.top,
    )


def _rows(runner: Runner, option: str, value: str) -> Rows:
    if option == "query":
        return tables.of_query(runner, value)
    return tables.of_table(runner, tables.named(runner, value))


def _arguments(options: Options) -> list[str]:
    """The options that are not defaults, as the command line takes them."""
    arguments = []
    for name in options.given():
        value = getattr(options, name)
        if value != getattr(Options, name):
            for each in value if isinstance(value, tuple) else [value]:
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
