"""What the analyses share: reading the source, storing the table, and handing it over."""

import json
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import duckdb

from ..config import under
from ..engines import connect, stored
from ..engines.duck import DuckDBRunner
from ..errors import InputError
from ..mining import prepare
from ..mining.job import Job
from ..mining.tables import PreparedSource
from ..opening import is_database, open_job
from ..options import ORIGINS, SOURCE_OPTIONS, Options, flag
from ..progress import Progress
from ..render import Sql, Table
from ..use import saving
from ..use.best import MOST_SEGMENTS
from ..use.destination import check_options, files_of
from ..use.summary import origin
from ..wording import counted, printable
from . import stamps

SHOWN = 10  # rows on the screen
SHARED_OPTIONS = (
    *SOURCE_OPTIONS,
    *("by", "exclude", "prefix", "output", "format", "to", "force"),
    *("dialect", "memory_limit", "threads", "temp_dir"),
)


@dataclass(frozen=True)
class Analysis:
    name: str  # of the command, the function and `export --job`
    tables: tuple[str, ...]  # a family of stored.TABLES; `make` may leave out all but the first
    options: tuple[str, ...]  # those of a run that it takes, besides the shared ones
    make: Callable[..., dict[str, Table]]  # from a job, its prepared source and its own settings
    tell: Callable[["Answer"], list[str]]  # its best rows in words
    defaults: Mapping[str, Any] = field(default_factory=dict)  # where they differ from a run's
    settings: tuple[str, ...] = ()  # the keywords of `make`
    wants_time: bool = False
    conditions: Callable[[Mapping[str, Any]], tuple[str, ...]] = lambda settings: ()  # on lines

    @property
    def taken(self) -> tuple[str, ...]:
        return (*SHARED_OPTIONS, *self.options)

    def checked(self, given: Mapping[str, Any]) -> Options:
        counted_by = {"top": None} if "min_count" in given else {}  # a count alone is no floor
        options = Options.parse(under(given, {**self.defaults, **counted_by}))
        for name in sorted(given.keys() - self.taken):
            raise InputError(f"{self.name} does not take {flag(name)}.")
        return options

    def wanted(self, settings: Mapping[str, Any]) -> dict[str, Any]:
        """What the source's lines must tell, besides their basket and item."""
        return {"wants_time": self.wants_time, "conditions": self.conditions(settings)}

    def run(self, job: Job, **settings: Any) -> tuple[PreparedSource, dict[str, Table]]:
        job = replace(job, mines_categories=False)
        prepared = prepare.read(job)
        return prepared, self.make(job, prepared, **settings)


@dataclass(frozen=True, repr=False)
class Answer:
    """The table of an analysis, in a private DuckDB database. It prints as the command does."""

    analysis: Analysis
    runner: DuckDBRunner
    options: Options
    settings: Mapping[str, Any]
    baskets: int
    notes: list[str]
    is_stored: bool

    @property
    def rows(self) -> duckdb.DuckDBPyRelation:
        """The whole table, best first."""
        return self.runner.rows_of(self._in_order)

    def summary(self) -> list[str]:
        """What was read and stored."""
        [(total,)] = self.rows.aggregate("count(*)").fetchall()
        table = f"{self.options.prefix}_{self.analysis.tables[0]}"
        return [
            f"Read {counted(self.baskets, 'basket')} from {origin(self.options)}.",
            *self.notes,
            *[f"Stored {counted(total, 'row')} as {table}."] * self.is_stored,
        ]

    def first(self, limit: int) -> list[dict[str, Any]]:
        """The first rows, by column."""
        rows = self.rows
        return [dict(zip(rows.columns, row, strict=True)) for row in rows.limit(limit).fetchall()]

    def save(
        self, to: str | os.PathLike[str] | None, format: str | None = None, *, force: bool = False
    ) -> None:
        """Write the table to a file, or to standard output."""
        saving.save(self.runner, self._in_order, to, format, force, files_of(self.options))

    def __repr__(self) -> str:
        return "\n".join(map(printable, [*self.summary(), "", *self.analysis.tell(self)]))

    @property
    def _in_order(self) -> Sql:
        columns = self.runner.columns(Sql(self.analysis.tables[0]))
        template = f"analyses/{self.analysis.name}/in_order"
        return self.runner.dialect.render(template, has=dict.fromkeys(columns, True))


def perform(
    analysis: Analysis,
    db: Any,
    given: Mapping[str, Any],
    progress: Progress | None,
    **settings: Any,
) -> Answer:
    given = only_set(given)
    source, told = _stored_run(db, analysis.checked(given))
    options = analysis.checked(under(given, source))
    check_options(db, options)
    wanted = analysis.wanted(settings)
    with open_job(db, options, progress, names=list(analysis.tables), **wanted) as opened:
        session, job = opened
        check_options(db, options, session.runner)
        prepared, tables = analysis.run(job, **settings)
        baskets = sum(row[0] for row in job.fetch("prepare/thresholds", segments=prepared.segments))
        session.runner.publish(options.prefix, tables)
        stamps.write(session.runner, job.options, analysis.tables[0])
        is_stored = is_database(db) or bool(options.output)
        private = session.snapshot(tables)
    notes = _without_repeats(job.notes, told)
    answer = Answer(analysis, private, job.options, settings, baskets, notes, is_stored)
    if options.to:
        answer.save(options.to, options.format, force=options.force)
    return answer


def only_set(options: Mapping[str, Any]) -> dict[str, Any]:
    """Without those that the command line leaves as None, () or False."""
    return {n: v for n, v in options.items() if v is not None and v is not False and v != ()}


def source_of_stored_run(db: Any, options: Options) -> dict[str, Any]:
    """How the run under the prefix read its source, unless the options name another."""
    return _stored_run(db, options)[0]


def _stored_run(db: Any, options: Options) -> tuple[dict[str, Any], list[str]]:
    """The same, with the notices that the run gave."""
    if any(getattr(options, name) for name in ORIGINS) or not (db is None or is_database(db)):
        return {}, []
    output = Path(options.output or "").expanduser()
    holder, dialect = (output, None) if output.is_file() else (db, options.dialect)
    with connect(holder, Options(dialect=dialect), Progress(), read_only=True) as session:
        run = stored.find(session.runner, options.prefix).get("run")
        found = session.runner.fetch("analyses/stored_run", run=run.sql) if run else []
    recorded, notes = map(json.loads, found[0]) if found else ({}, [])
    if not any(recorded.get(name) not in (None, "-") for name in ORIGINS):
        return {}, []
    return {name: recorded[name] for name in SOURCE_OPTIONS if name in recorded}, notes


def _without_repeats(notes: list[str], told: list[str]) -> list[str]:
    new = [note for note in notes if note not in told]
    if len(notes) - len(new) < 2:  # one is no longer than a line that stands for it
        return notes
    return [f"The stored run's {len(notes) - len(new)} notices on this source still hold.", *new]


def name_of(row: Mapping[str, Any], column: str) -> str:
    """An item of a row as people know it."""
    return str(row.get(f"{column}_label", row[column]))


def by_segment(
    answer: Answer, rows: list[dict[str, Any]]
) -> list[tuple[str, list[dict[str, Any]]]]:
    """The rows of the first few segments, each with the words that say which it is."""
    segments: dict[Any, list[dict[str, Any]]] = {}
    for row in rows:
        segments.setdefault(row.get("segment"), []).append(row)
    by = answer.options.by
    named = ((f" where {by} is {'NULL' if s is None else s}" if by else "", s) for s in segments)
    return [(words, segments[segment]) for words, segment in named][:MOST_SEGMENTS]
