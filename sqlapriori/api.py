"""The calls that users make."""

from typing import Any

from .config import configurable
from .engines import connect, stored
from .mining import driver
from .opening import open_job
from .options import Options
from .progress import Progress
from .use.applying import stale_scores
from .use.destination import check_options
from .use.result import Result


@configurable("run")
def mine(db: Any = None, *, progress: Progress | None = None, **options: Any) -> Result:
    """Find frequent itemsets and rules in `db`, store them there, and return them.

    `db` is a path, a URL or an open connection, or the data itself: a pandas, Polars or Arrow
    table, or a list of baskets. The options are those of `sqlapriori run`, with underscores;
    docs/reference.md lists them. `config` names a TOML file of more.
    """
    checked = Options.parse(options)
    check_options(db, checked)
    with open_job(db, checked, progress) as (session, job):
        check_options(db, checked, session.runner)
        tables = driver.run(job)
        session.runner.publish(checked.prefix, tables)
        stale = stale_scores(session.runner, checked.prefix, tables["run"])
        result = Result(session.snapshot(tables), stale)
    if checked.to:
        result.save(checked.to, checked.format, force=checked.force)
    return result


def load(db: Any, *, prefix: str = Options.prefix, dialect: str | None = None) -> Result:
    """The result that an earlier run stored in `db`."""
    with connect(db, Options.parse({"dialect": dialect}), Progress(), read_only=True) as session:
        found = stored.to_load(session.runner, session.runner.relations(), prefix)
        stale = stale_scores(session.runner, prefix, found["run"].sql)
        return Result(session.snapshot({name: table.sql for name, table in found.items()}), stale)
