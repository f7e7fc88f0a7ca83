"""What a script shares with a live run on an engine other than DuckDB: names, and publishing."""

import re
from collections.abc import Mapping

from ..errors import InputError
from ..options import Options, flag
from ..render import Dialect, Sql, Table
from . import stored
from .runner import WORK_PREFIX, Runner

LARGEST_TERM = 10**18  # of a threshold as a fraction; engines differ on longer numbers


def destinations(
    dialect: Dialect, prefix: str, tables: Mapping[str, Sql | None]
) -> list[stored.Destination]:
    return list(stored.destinations(dialect, prefix, tables).values())


def make_ready(runner: Runner, tables: Mapping[str, Table]) -> Table:
    return runner.make("ready", "checks/ready", checks=runner.checks, tables=[*tables.values()])


def shared_work_prefix(dialect: Dialect, prefix: str, tag: str) -> str:
    """How work tables begin where others see them: beside the results, and with a run's own tag."""
    schema = stored.schema_of(dialect, prefix)
    return ".".join([*map(dialect.sql.quoted, schema), WORK_PREFIX + tag])


def refuse_unsupported(dialect: Dialect, options: Options) -> None:
    """Refuse the options that only DuckDB can honour."""
    if dialect.name == "duckdb":
        return
    for name in ("memory_limit", "threads", "temp_dir"):
        if getattr(options, name):
            raise InputError(f"{dialect.name} keeps its own settings: drop {flag(name)}.")
    if options.input:
        raise InputError(f"{dialect.name} cannot read --input. Load the file, and give --table.")
    for name in ("min_support", "min_confidence", "min_lift"):
        if max((getattr(options, name) or 0).as_integer_ratio()) > LARGEST_TERM:
            raise InputError(f"{flag(name)} has too many digits for {dialect.name}. Round it.")
    _, start = stored.split_prefix(options.prefix)
    if not options.output and not re.fullmatch(dialect.sql.prefix_pattern.encode(), start.encode()):
        raise InputError(
            f"{dialect.name} cannot name tables {start!r}. Give a --prefix of up to 54 plain "
            "letters, digits and underscores."
        )
