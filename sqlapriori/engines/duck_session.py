"""Opens DuckDB for a run, and hands its result over in a private database.

A file is attached to a private in-memory database and detached afterwards. A caller's connection
is borrowed and left as it was found. Either way the result outlives the session, and no lock does.
"""

import re
import tempfile
import uuid
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import duckdb

from ..errors import EngineError, InputError, not_found
from ..options import Options, flag
from ..progress import Progress
from ..render import Sql, Table
from .drivers import refuse_address
from .duck import AlreadyOpen, Connection, DuckDBRunner, Locked

NOT_IN_ARROW = re.compile(r"\b(U?HUGEINT|BIGNUM|BIT|TIME WITH|VARIANT)\b")
RESERVED = {"main", "memory", "system", "temp"}


@dataclass
class DuckDBSession:
    runner: DuckDBRunner
    options: Options
    borrowed: bool

    def snapshot(self, tables: Mapping[str, Sql]) -> DuckDBRunner:
        """A private database that shows these tables, as they are now, under the given names."""
        if self.borrowed:
            private = private_database(self.options)
            for name, copy in _copied(tables, self.runner, private).items():
                private.run("view_of", Sql(name), copy)
            return private
        for name, table in tables.items():
            macro = "view_of" if isinstance(table, Table) else "temp_copy"
            self.runner.run(macro, Sql(name), table)
        return DuckDBRunner(self.runner.connection)


@contextmanager
def open_duckdb(
    db: Path | Connection | None, options: Options, progress: Progress, read_only: bool = False
) -> Iterator[DuckDBSession]:
    refuse_address("--output", options.output or "")
    output = Path(options.output).expanduser() if options.output else None
    if isinstance(db, Path) and output and output.resolve() == db.resolve():
        output = None
    with ExitStack() as stack:
        if isinstance(db, Connection):
            runner = stack.enter_context(_borrow(db, options, progress))
        else:
            runner = private_database(options, progress)
        borrowed = isinstance(db, Connection)
        if isinstance(db, Path):
            if not db.exists() and not options.input:
                raise not_found("database", str(db), map(str, db.parent.glob("*db")))
            try:
                stack.enter_context(_use(runner, db, read_only or (bool(output) and db.exists())))
            except AlreadyOpen:
                shared = stack.enter_context(_share(db))
                runner, borrowed = stack.enter_context(_borrow(shared, options, progress)), True
        if output:
            runner.target = _unused_name()
            stack.enter_context(attached(runner, output, runner.target))
        yield DuckDBSession(runner, options, borrowed)


def private_database(options: Options, progress: Progress | None = None) -> DuckDBRunner:
    parent = Path(options.temp_dir or tempfile.gettempdir()).expanduser()
    if not parent.is_dir():
        raise InputError(f"There is no folder {str(parent)!r}. Create it, or change --temp-dir.")
    runner = DuckDBRunner(duckdb.connect(), progress)
    runner.source_is_locked = True  # a file that we have attached is locked against other writers
    runner.set(
        # DuckDB makes this folder when it first spills, and removes it when it closes.
        temp_directory=str(parent / f"sqlapriori-{uuid.uuid4().hex}"),
        preserve_insertion_order="false",
        # Trying these out doubles the time to store rules, to save a fifth of the space.
        disabled_compression_methods="alp,alprd,rle",
        wal_autocheckpoint="1KB",  # a file is closed after its one commit, so a log would be wasted
        enable_progress_bar="true",
        enable_progress_bar_print="false",
        progress_bar_time="0",
    )
    if options.memory_limit:
        runner.set(memory_limit=options.memory_limit)
    if options.threads:
        runner.set(threads=str(options.threads))
    return runner


@contextmanager
def attached(
    runner: DuckDBRunner, path: Path, name: str, read_only: bool = False
) -> Iterator[None]:
    """Attach a file for a while. A new one is readable by DuckDB 1.x, and removed on failure."""
    new = not path.exists()
    alias = runner.dialect.identifier(name)
    macro = "attach_new" if new else "attach_read_only" if read_only else "attach"
    try:
        runner.run(macro, runner.dialect.literal(str(path.absolute())), alias)
    except Locked:
        raise
    except EngineError as error:
        raise InputError(f"{path} cannot be opened as a DuckDB database.\n{error}") from error
    finished = False
    try:
        yield
        finished = True
    finally:
        runner.run("detach", alias)
        if new and not finished:
            path.unlink(missing_ok=True)


@contextmanager
def carried(
    tables: Mapping[str, Sql], origin: DuckDBRunner, target: DuckDBRunner
) -> Iterator[dict[str, Sql]]:
    """Copies that `target` can read for a while."""
    copies = _copied(tables, origin, target)
    try:
        yield copies
    finally:
        target.drop(*copies.values())


def _copied(
    tables: Mapping[str, Sql], origin: DuckDBRunner, target: DuckDBRunner
) -> dict[str, Sql]:
    """They are streamed as Arrow, which needs no access to files, and cast back to their types."""
    copies: dict[str, Sql] = {}
    with origin.transaction():
        for name, table in tables.items():
            types = {
                origin.dialect.identifier(column): Sql(type)
                for column, type, *_ in origin.run("describe", table)
            }
            sent = {
                c: Sql("VARCHAR") if NOT_IN_ARROW.search(t.text) else t for c, t in types.items()
            }
            select, stream = (
                origin.dialect.render("store/cast", table=table, types=sent),
                _unused_name(),
            )
            target.connection.register(
                stream, origin.connection.sql(select.text).__arrow_c_stream__()
            )
            try:
                copies[name] = target.make("copy", "store/cast", table=Sql(stream), types=types)
            finally:
                target.connection.unregister(stream)
    return copies


def _unused_name() -> str:
    """Attached databases are shared by all connections, and another thread may be mining too."""
    return f"sqlapriori_{uuid.uuid4().hex[:12]}"


@contextmanager
def _use(runner: DuckDBRunner, path: Path, read_only: bool) -> Iterator[None]:
    # Views may spell out the name that DuckDB gives the file, so keep to that name.
    name = path.name.lstrip(".").split(".")[0] or "main"
    name += "_db" if name.lower() in RESERVED else ""
    with attached(runner, path, name, read_only):
        runner.run("use", runner.dialect.identifier(name, "main"))
        runner.source = runner.target = name
        try:
            yield
        finally:
            runner.run("use", Sql("memory"))


def _share(path: Path) -> Connection:
    """Another connection to a database that this program has open already."""
    try:
        return duckdb.connect(path)
    except duckdb.Error as error:
        raise InputError(
            f"This program already has {path} open. Pass that connection, or close it first."
        ) from error


@contextmanager
def _borrow(connection: Connection, options: Options, progress: Progress) -> Iterator[DuckDBRunner]:
    for name in ("memory_limit", "threads", "temp_dir"):
        if getattr(options, name):
            raise InputError(f"Your open connection keeps its own settings: drop {flag(name)}.")
    runner = DuckDBRunner(connection, progress)
    runner.shared = True
    if runner.in_transaction():
        raise InputError("The connection has an open transaction. Commit or roll it back first.")
    runner.source = runner.target = runner.run("current_names")[0][0]
    try:
        yield runner
    finally:
        runner.drop_all()
