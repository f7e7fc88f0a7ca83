"""When an analysis was made, and what it was split by.

On DuckDB that is its table's comment. The same data thus always gives the same rows.
"""

import json
from collections.abc import Mapping
from contextlib import suppress

from ..engines import stored
from ..engines.duck import DuckDBRunner
from ..engines.runner import Relation, Runner
from ..options import Options
from ..use.published import Stamp


def write(runner: Runner, options: Options, table: str) -> None:
    if not (isinstance(runner, DuckDBRunner) and runner.target):
        return
    schema = runner.destination(options.prefix, runner.target)
    [place] = stored.destinations(runner, options.prefix, {table: None}, schema).values()
    [(now,)] = runner.fetch("analyses/now")
    text = json.dumps(vars(Stamp(now.isoformat(" ", "seconds"), options.by)))
    runner.fetch("analyses/comment", table=place.target, text=runner.dialect.literal(text))


def read(runner: Runner, tables: Mapping[str, Relation]) -> dict[str, Stamp]:
    """Those that the tables have."""
    if not isinstance(runner, DuckDBRunner):
        return {}
    found = runner.fetch("analyses/comments")
    comments = {runner.dialect.identifier(*name): comment for *name, comment in found}
    stamps = {}
    for name, table in tables.items():
        with suppress(KeyError, ValueError, TypeError):  # it has none, or one of the user's
            stamps[name] = Stamp(**json.loads(comments[table.sql]))
    return stamps
