"""Opens whatever the user calls a database."""

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager
from pathlib import Path
from typing import Any, Protocol

from ..errors import InputError
from ..options import Options
from ..progress import Progress
from ..render import Sql, get_dialect
from . import drivers, spark
from .dbapi import DbapiRunner
from .duck import Connection, DuckDBRunner
from .duck_session import open_duckdb
from .runner import Runner

POSTGRES = re.compile(r"postgres(ql)?://|(.* )?(host|dbname|user|password|service) ?=")


class Session(Protocol):
    """An open database. Leaving it drops the work tables and frees the database."""

    @property
    def runner(self) -> Runner: ...

    def snapshot(self, tables: Mapping[str, Sql]) -> DuckDBRunner:
        """A private DuckDB database that shows these tables under the given names."""


@contextmanager
def connect(
    db: Any, options: Options, progress: Progress, read_only: bool = False
) -> Iterator[Session]:
    with ExitStack() as stack:
        if isinstance(db, str | os.PathLike):
            db = _locate(os.fspath(db), stack, read_only or bool(options.output))
        opening: AbstractContextManager[Session]
        if db is None or isinstance(db, Path | Connection):
            _dialect("duckdb", options)
            opening = open_duckdb(db, options, progress, read_only)
        else:
            package = drivers.package(db)
            if not hasattr(db, "sql" if package == "pyspark" else "cursor"):
                raise InputError(
                    f"Give a path, a URL, a connection or data, not a {type(db).__name__}."
                )
            dialect = get_dialect(_dialect(drivers.DIALECTS.get(package), options))
            runner = spark.SparkRunner if package == "pyspark" else DbapiRunner
            opening = runner.open(db, dialect, options, progress)
        with opening as session:
            yield session


def _locate(name: str, stack: ExitStack, read_only: bool) -> Any:
    """The path of a DuckDB file, or a connection to anything else."""
    if name == ":memory:":
        return None
    path = Path(name).expanduser()
    if not os.path.isfile(path):  # noqa: PTH113 - a URL may be too long for Path.is_file
        if POSTGRES.match(name):
            return stack.enter_context(closing(drivers.connect_postgres(name)))
        if spark.URL.fullmatch(name):
            return spark.start(name)
        drivers.refuse_address("--db", name)
    elif drivers.is_sqlite(path):
        return stack.enter_context(closing(drivers.connect_sqlite(path, read_only)))
    return path


def _dialect(known: str | None, options: Options) -> str:
    if known and options.dialect not in (None, known):
        raise InputError(f"The database is {known}, not {options.dialect}. Leave the dialect out.")
    if not (name := known or options.dialect):
        raise InputError('Say which engine the connection is to, such as dialect="mysql".')
    if name == "duckdb" and not known:
        raise InputError("For DuckDB, pass a path or a connection made by duckdb.connect.")
    return name
