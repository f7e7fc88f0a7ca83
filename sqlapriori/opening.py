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
from .sources.open import files, frames


def is_database(db: Any) -> bool:
    """Whether a result would be stored in it, as it would not in a data frame."""
    return db is not None and not frames.is_data(db)


@contextmanager
def open_job(
    db: Any,
    options: Options,
    progress: Progress | None = None,
    stores: bool = True,
    wants_time: bool = False,
    names: list[str] | None = None,
) -> Iterator[tuple[Session, Job]]:
    """A job that `stores` nothing opens the database read-only.

    `names` are the tables that it will store, if not a run's.
    """
    db, data = (None, db) if frames.is_data(db) else (db, None)
    files.refuse_as_database(db)
    with connect(db, options, progress or Progress(), read_only=not stores) as session:
        if stores:
            session.runner.check_destination(options.prefix, names or results.names(options))
        reading = sources.read(session.runner, options, data, wants_time)
        weighs = options.needs_evidence or not options.no_rules
        yield session, Job(session.runner, reading.options, reading.source, reading.notes, weighs)
