"""The options that an engine other than DuckDB cannot honour."""

import re

from ..errors import InputError
from ..options import Options, flag
from ..render import Dialect
from . import stored

LARGEST_TERM = 10**18  # of a threshold as a fraction; engines differ on longer numbers


def refuse(dialect: Dialect, options: Options) -> None:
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
    start = stored.own_name(options.prefix)
    if not options.output and not re.fullmatch(dialect.sql.prefix_pattern.encode(), start.encode()):
        raise InputError(
            f"{dialect.name} cannot name tables {start!r}. Give a --prefix of up to 54 plain "
            "letters, digits and underscores."
        )
