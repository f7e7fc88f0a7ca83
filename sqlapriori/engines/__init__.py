"""Opens whatever the user calls a database."""

import os
from collections.abc import Mapping
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any, Protocol

from ..errors import InputError
from ..options import Options
from ..progress import Progress
from ..render import Sql
from .duck import Connection, DuckDBRunner
from .duck_session import open_duckdb
from .runner import Runner


class Session(Protocol):
    """An open database. Leaving it drops the work tables and frees the database."""

    @property
    def runner(self) -> Runner: ...

    def snapshot(self, tables: Mapping[str, Sql]) -> DuckDBRunner:
        """A private DuckDB database that shows these tables under the given names."""


def connect(
    db: Any, options: Options, progress: Progress, read_only: bool = False
) -> AbstractContextManager[Session]:
    if db is None or isinstance(db, Connection):
        return open_duckdb(db, options, progress, read_only)
    if isinstance(db, str | os.PathLike):
        path = None if db == ":memory:" else Path(db).expanduser()
        return open_duckdb(path, options, progress, read_only)
    raise InputError(f"Give a path or a connection as the database, not a {type(db).__name__}.")
