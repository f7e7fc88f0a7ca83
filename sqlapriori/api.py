"""The calls that users make."""

import os
from pathlib import Path
from typing import Any, Unpack

from .analyses import ANALYSES, stamps
from .config import configurable
from .engines import connect, stored
from .engines.runner import Runner
from .keywords import MineOptions
from .mining import driver
from .opening import open_job
from .options import Options
from .progress import Progress
from .use.destination import check_destination, check_options
from .use.result import Result


@configurable("run")
def mine(
    db: Any = None, *, progress: Progress | None = None, **options: Unpack[MineOptions]
) -> Result:
    """Find frequent itemsets and rules in `db`, store them there, and return them.

    `db` is a path, a URL or an open connection, or the data itself: a pandas, Polars or Arrow
    table, or a list of baskets. The options are those of `sqlapriori run`, with underscores.
    """
    checked = Options.parse(options)
    check_options(db, checked)
    notices = []
    if checked.output and Path(checked.output).expanduser().is_file():
        with connect(checked.output, Options(), Progress(), read_only=True) as session:
            notices = _outlived(session.runner, checked.prefix)
    with open_job(db, checked, progress) as (session, job):
        check_options(db, checked, session.runner)
        if not checked.output:
            notices = _outlived(session.runner, checked.prefix)
        tables = driver.run(job)
        session.runner.publish(checked.prefix, tables)
        result = Result(session.snapshot(tables), notices)
    if checked.to:
        result.save(checked.to, checked.format, force=checked.force)
    return result


def load(db: Any, *, prefix: str = Options.prefix, dialect: str | None = None) -> Result:
    """The result that an earlier run stored in `db`, with what the analyses stored beside it."""
    with connect(db, Options.parse({"dialect": dialect}), Progress(), read_only=True) as session:
        found = stored.to_load(session.runner, session.runner.relations(), prefix)
        for analysis in ANALYSES.values():
            found |= stored.find(session.runner, prefix, analysis.tables[0])
        private = session.snapshot({name: table.sql for name, table in found.items()})
        return Result(private, stamps=stamps.read(session.runner, found))


def load_run(db: Any, prefix: str) -> Result:
    """Only the run's own tables, which is quicker."""
    with connect(db, Options(), Progress(), read_only=True) as session:
        found = stored.to_load(session.runner, session.runner.relations(), prefix)
        return Result(session.snapshot({name: table.sql for name, table in found.items()}))


def report(
    db: Any,
    to: str | os.PathLike[str],
    title: str | None = None,
    *,
    prefix: str = Options.prefix,
    dialect: str | None = None,
    force: bool = False,
) -> Path:
    """Write one HTML file, which works offline, of all that is stored in `db` under the prefix."""
    check_destination(to, [db], force)
    return load(db, prefix=prefix, dialect=dialect).report(to, title, force=force)


def _outlived(runner: Runner, prefix: str) -> list[str]:
    """A sentence on the table that was made from the rules that a new run replaces, if any."""
    scores = stored.find(runner, prefix, "recommendations").get("recommendations")
    if not scores or "antecedent" not in map(str.lower, runner.columns(scores.sql)):
        return []
    return [
        f"{prefix}_recommendations is older than these rules. Renew it with "
        "`sqlapriori recommend --table NAME`."
    ]
