"""Runs on any engine that has a DB-API connection. Each statement is committed by itself."""

import secrets
import signal
import threading
from collections.abc import Generator, Iterator, Mapping
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import date, time
from decimal import Decimal
from typing import Any

from ..errors import Error, InputError
from ..options import Options
from ..progress import Progress
from ..render import Dialect, Sql, Table
from . import copying, drivers, stored, unsupported
from .duck import DuckDBRunner
from .duck_session import open_duckdb
from .runner import WORK_PREFIX, Kind, Relation, Runner

KINDS: dict[Any, Kind] = {
    str: "text",
    float: "float",
    Decimal: "decimal",
    bool: "boolean",
    int: "integer",
    date | time: "time",
    list: "list",
    dict: "nested",
}


class DbapiRunner(Runner):
    """It is its own session. `local` is the private DuckDB database that will hold the result."""

    def __init__(
        self, connection: Any, dialect: Dialect, progress: Progress, local: DuckDBRunner
    ) -> None:
        super().__init__(dialect, progress)
        self.connection = connection
        self.local = local
        self._copied: dict[str, Sql] = {}  # the tables that `local` has a copy of, by its name

    @classmethod
    @contextmanager
    def open(
        cls, connection: Any, dialect: Dialect, options: Options, progress: Progress
    ) -> Iterator["DbapiRunner"]:
        """Borrow a connection, and leave it as it was found."""
        unsupported.refuse(dialect, options)
        if drivers.in_transaction(connection):
            raise InputError(
                "The connection has an open transaction. Commit or roll it back first."
            )
        with open_duckdb(None, options, Progress()) as local:
            runner = cls(connection, Dialect(dialect.name), progress, local.runner)
            if not dialect.sql.temporary:
                beside, tag = "" if options.output else options.prefix, f"{secrets.token_hex(4)}_"
                runner.share_work_tables(beside, tag)
            before = {name: runner.run("get_setting", name)[0][0] for name in dialect.sql.settings}
            try:
                runner.set(dialect.sql.settings)
                yield runner
            finally:
                # A lost connection takes its temporary tables and its settings with it.
                with suppress(Error), uninterrupted():
                    runner.drop_all()
                    runner.set(before)

    @property
    def runner(self) -> Runner:
        return self

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        with self._cursor() as cursor:
            for text in statement.statements:
                cursor.execute(text)
                rows = cursor.fetchall() if cursor.description else []
            return list(map(tuple, rows))

    def set(self, settings: Mapping[str, str | int]) -> None:
        for name, value in settings.items():
            self.run("set_setting", name, self.dialect.constant(value))

    def relations(self) -> list[Relation]:
        quoted = self.dialect.sql.quoted
        return [
            Relation(schema, name, Sql(f"{quoted(schema)}.{quoted(name)}"), bool(view), bool(plain))
            for schema, name, view, plain in self.run("user_relations")
            if not name.lower().startswith(WORK_PREFIX)
        ]

    def lookup(self, name: str) -> Relation | None:
        """Whether it is a view is not known, so it is taken for one."""
        table = self.dialect.identifier(*name.split("."))
        try:
            self.run("no_rows", table)
        except Error:
            return None
        return Relation("", name, table, is_view=True)

    def columns(self, rows: Sql) -> dict[str, Kind]:
        """Drivers name types each in their own way, so the first values tell the kinds."""
        with self._cursor() as cursor:
            cursor.execute(self.dialect.sql.first_rows(rows))
            first, described = cursor.fetchall(), cursor.description
        self.dialect.sql.exact_names += [column[0] for column in described]
        by_type = self.dialect.sql.kinds_by_type
        return {
            column[0]: _kind([row[n] for row in first], by_type.get(str(column[1]), {}))
            for n, column in enumerate(described)
        }

    def check_destination(self, prefix: str, names: list[str]) -> None:
        if self.local.target:
            return self.local.check_destination(prefix, names)
        [first, *_], _ = stored.replacing(self, prefix, dict.fromkeys(names))
        if (
            self.dialect.sql.may_store(first.schema)
            and not self.run("may_store", first.schema)[0][0]
        ):
            raise InputError(
                "There is no such schema, or you may not create tables in it. Name another in "
                "--prefix, such as my_schema.apriori, or store the result with --output FILE."
            )

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        self._keep(tables)  # first, since publishing may rename them, and another run replace them
        if self.local.target:
            return self.local.publish(prefix, {name: Table(name) for name in tables})
        ready = self.make_ready(tables)
        results, stale = stored.replacing(self, prefix, tables)
        with nullcontext() if self.dialect.sql.atomic else uninterrupted():
            self.run("publish", results, stale, ready)

    def snapshot(self, tables: Mapping[str, Sql]) -> DuckDBRunner:
        whole = tables.items() <= self._copied.items()
        while not whole:
            record = self.run("all_rows", tables["run"]) if "run" in tables else None
            self._keep(tables)
            # Another run may have published between two of the tables.
            whole = not record or record == self.run("all_rows", tables["run"])
        return DuckDBRunner(self.local.connection)

    def _keep(self, tables: Mapping[str, Sql]) -> None:
        with closing(self._read(tables)) as rows:
            copying.copy_all(self.local, rows, self.dialect.sql.infinity() != "NULL")
        self._copied |= tables

    def _read(self, tables: Mapping[str, Sql]) -> Generator[tuple[str, copying.Rows]]:
        for name, table in tables.items():
            select = self.dialect.sql.all_rows(table)
            if self.dialect.sql.fetched_rows(table, [], []):
                kinds = self.columns(table)
                unread = [column for column in copying.ITEMS if kinds.get(column) == "text"]
                select = self.dialect.sql.fetched_rows(table, list(kinds), unread)
            with self._cursor(streaming=True) as cursor:
                cursor.execute(select)
                columns = [column[0] for column in cursor.description]
                yield name, copying.Rows(columns, _streamed(cursor))

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> int:
        for statement in Sql(getattr(self.dialect.sql, macro)(table, select)).statements:
            self.execute(Sql(statement))
        return int(self.run("count_rows", table)[0][0])

    @contextmanager
    def _cursor(self, streaming: bool = False) -> Iterator[Any]:
        try:
            with drivers.translating():
                with closing(drivers.cursor(self.connection, streaming)) as cursor:
                    yield cursor
                self.connection.commit()
        except BaseException:
            with suppress(Exception):  # there may be no transaction, or no connection any more
                self.connection.rollback()
            raise


def _streamed(cursor: Any) -> Iterator[Any]:
    with drivers.translating():
        while batch := cursor.fetchmany(copying.BATCH):
            yield from batch


def _kind(values: list[Any], by_type: Mapping[Kind, Kind]) -> Kind:
    """What the values show, unless the dialect reads them otherwise in a column of this type."""
    found = (kind for types, kind in KINDS.items() if any(isinstance(v, types) for v in values))
    kind: Kind = next(found, "other")
    return by_type.get(kind, kind)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Puts off Ctrl-C and SIGTERM until the end of a short piece of work that must not be cut."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    caught: list[int] = []
    before = {
        each: signal.signal(each, lambda number, _: caught.append(number))
        for each in (signal.SIGINT, signal.SIGTERM)
    }
    try:
        yield
    finally:
        for each, handler in before.items():
            signal.signal(each, handler)
        if caught:
            signal.raise_signal(caught[0])
