"""Opens the database and reads the source: how every call that mines begins."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from . import sources
from .engines import Session, connect
from .mining import results
from .mining.job import Job
from .options import Options
from .progress import Progress
from .sources.open import files, is_data


def is_database(db: Any) -> bool:
    """Whether a result would be stored in it, as it would not in a data frame."""
    return db is not None and not is_data(db)


@contextmanager
def open_reading(
    db: Any,
    options: Options,
    progress: Progress | None = None,
    stores: bool = True,
    wants_time: bool = False,
    names: list[str] | None = None,
    conditions: tuple[str, ...] = (),
) -> Iterator[tuple[Session, sources.Reading]]:
    """A call that `stores` nothing opens the database read-only.

    `names` are the tables that it will store, if not a run's.
    """
    db, data = (None, db) if is_data(db) else (db, None)
    files.refuse_as_database(db)
    with connect(db, options, progress or Progress(), read_only=not stores) as session:
        if stores:
            session.runner.check_destination(options.prefix, names or results.names(options))
        yield session, sources.read(session.runner, options, data, wants_time, None, conditions)


@contextmanager
def open_job(*arguments: Any, **keywords: Any) -> Iterator[tuple[Session, Job]]:
    """Like `open_reading`, with a job that is ready to mine."""
    with open_reading(*arguments, **keywords) as (session, reading):
        yield session, job_of(session, reading)


def job_of(session: Session, reading: sources.Reading) -> Job:
    weighs = reading.options.needs_evidence or not reading.options.no_rules
    return Job(session.runner, reading.options, reading.source, reading.notes, weighs)
