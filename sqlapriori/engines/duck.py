"""Runs on DuckDB. Work tables are temporary, so they never touch the user's file."""

import math
import re
import threading
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import cached_property
from typing import Any

import duckdb

from ..errors import EngineError, Error, InputError, not_found
from ..progress import Progress
from ..render import Sql, Table, get_dialect
from . import stored
from .runner import WORK_PREFIX, Kind, Relation, Runner

Connection = duckdb.DuckDBPyConnection

BYTES_PER_GROUPED_ROW = 60  # list() cannot spill; this keeps it to about half of the memory
ROW_GROUP = 122_880  # DuckDB gives each to one thread, however much work its rows lead to
FEWEST_IN_SLICE = 5000
MOST_SLICES = 8
FEWEST_KEY_BITS, MOST_KEY_BITS = 16, 22  # of an array to count into; fewer do not repay a setting
KINDS: dict[str, Kind] = {
    r".*\]": "list",
    r"(STRUCT|MAP|UNION|VARIANT).*": "nested",
    r"U?(TINY|SMALL|BIG|HUGE)INT|U?INTEGER": "integer",
    r"DECIMAL.*": "decimal",
    r"FLOAT|DOUBLE": "float",
    r"(VARCHAR|ENUM).*|JSON": "text",
    r"BOOLEAN": "boolean",
    r"(DATE|TIME).*": "time",
    r".*": "other",
}
# A database's settings and catalog are shared by its connections, so threads take turns with them.
_TURN = threading.RLock()


class Locked(EngineError):
    """Another program has the file open."""


class AlreadyOpen(Locked):
    """This program has it open, in another DuckDB database."""


class DuckDBRunner(Runner):
    """`source` and `target` name the attached databases to read from and to publish to."""

    def __init__(self, connection: Connection, progress: Progress | None = None) -> None:
        super().__init__(get_dialect("duckdb"), progress or Progress())
        self.connection = connection
        self.source: str | None = None
        self.target: str | None = None
        self.shared = False  # whether the database has other connections than this one
        self._changed: dict[str, str] = {}  # by `settings`, just now
        self._worker = ThreadPoolExecutor(1)

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        # DuckDB can ignore Ctrl-C for minutes, so it works on another thread and this one waits.
        work = self._worker.submit(lambda: self.connection.execute(statement.text).fetchall())
        try:
            while not wait([work], timeout=0.1).done:
                self.progress.advance(max(0, self.connection.query_progress()) / 100)
            return work.result()
        except duckdb.Error as error:
            raise translate(error) from error
        finally:
            while not work.done():
                self.connection.interrupt()
                wait([work], timeout=0.02)

    def relations(self) -> list[Relation]:
        default = {each: self._default_schema(each) for each in (self.source, "temp") if each}
        return [
            Relation(
                schema,
                name,
                self.dialect.identifier(database, schema, name),
                is_view,
                schema == default[database],
            )
            for database, schema, name, is_view in self.run("relations")
            if database in default and not name.startswith(WORK_PREFIX)
        ]

    def lookup(self, name: str) -> Relation | None:
        """It is looked up in the catalog: in a FROM, a name such as sales.csv would read a file."""
        for database, schema, table, is_view in self.run("relations"):
            paths = [f"{database}.{schema}.{table}", f"{database}.{table}" * (schema == "main")]
            if name.lower() in map(str.lower, paths):
                return Relation("", name, self.dialect.identifier(database, schema, table), is_view)
        return None

    def columns(self, rows: Sql) -> dict[str, Kind]:
        return {
            name: next(kind for pattern, kind in KINDS.items() if re.fullmatch(pattern, type, re.S))
            for name, type, *_ in self.run("describe", rows)
        }

    def rows_of(self, select: Sql) -> duckdb.DuckDBPyRelation:
        """For the user. A list of an ENUM becomes text, as `df()` would give its codes."""
        rows = self.connection.sql(select.text)
        kinds = zip(rows.columns, map(str, rows.types), strict=True)
        if names := [name for name, type in kinds if re.fullmatch(r"(?s)ENUM\(.*\)\[\]", type)]:
            columns = list(map(self.dialect.identifier, names))
            return self.rows_of(self.dialect.render("use/text_lists", rows=select, columns=columns))
        return rows

    def make_in_parts(
        self, name: str, template: str, rows: int, at_least: int = 1, /, **context: Any
    ) -> Table:
        amount, unit = self.setting("memory_limit").split()
        memory = float(amount) * 1024 ** "bKMGTP".index(unit[0])
        parts = max(1, at_least, math.ceil(rows * BYTES_PER_GROUPED_ROW / memory))
        table = self.make(name, template, part=0, parts=parts, **context)
        made = table.rows or 0
        for part in range(1, parts):
            select = self.dialect.render(template, part=part, parts=parts, **context)
            made += self.run("insert", table, select)[0][0]
        return Table(table.text, made)

    def sliced(self, table: Table) -> Table:
        rows = table.rows or 0
        slices = min(self._threads, rows // FEWEST_IN_SLICE, MOST_SLICES)
        if slices < 2 or rows > 3 * self._threads * ROW_GROUP:
            return table
        starts = range(0, rows, math.ceil(rows / slices))
        return Table(self.dialect.render("slices", table=table, starts=starts).text, rows)

    @cached_property
    def _threads(self) -> int:
        return int(self.setting("threads"))

    def as_written(self) -> AbstractContextManager[None]:
        # DuckDB takes unnested rows to be few, and would build its hash tables from them.
        return self.settings(disabled_optimizers="join_order,build_side_probe_side")

    @contextmanager
    def small_keys(self, rows: int | None = None) -> Iterator[None]:
        bits = MOST_KEY_BITS if rows is None else min(rows.bit_length(), MOST_KEY_BITS)
        arrays = {"perfect_ht_threshold": str(bits)} if bits >= FEWEST_KEY_BITS else {}
        with self.as_written(), self.settings(**arrays):
            yield

    def schema_of(self, prefix: str) -> list[str]:
        return self.destination(prefix, self.source) if self.source else super().schema_of(prefix)

    def check_destination(self, prefix: str, names: list[str]) -> None:
        if self.target:
            schema = self.destination(prefix, self.target)
            if self.run("is_read_only", self.dialect.literal(schema[0]))[0][0]:
                raise InputError(
                    "The database is read-only. Store the result elsewhere with --output FILE."
                )
            stored.replacing(self, prefix, dict.fromkeys(names), schema)

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        if not self.target:
            return
        schema = self.destination(prefix, self.target)
        with self._in_turn(), self.transaction():
            results, stale = stored.replacing(self, prefix, tables, schema)
            for table in [*stale, *(result.target for result in results)]:
                self.run("drop_table", table)
            self.run("create_schema", self.dialect.identifier(*schema))
            for result in results:
                self.run("copy_table", result.target, result.work)

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.execute(Sql("BEGIN"))
        try:
            yield
            self.execute(Sql("COMMIT"))
        except BaseException:
            if self.in_transaction():
                self.execute(Sql("ROLLBACK"))
            raise

    def in_transaction(self) -> bool:
        """Asks without a BEGIN, which would abort an open transaction."""
        try:
            return self.run("transaction_id") == self.run("transaction_id")
        except Error as error:
            if "aborted" in str(error):
                return True
            raise

    def setting(self, name: str) -> str:
        return str(self.run("get_setting", self.dialect.literal(name))[0][0])

    def set(self, **values: str) -> None:
        for name, value in values.items():
            self.run("set_setting", Sql(name), self.dialect.literal(value))

    @contextmanager
    def settings(self, **values: str) -> Iterator[None]:
        """Change settings for a while, unless the connection's owner has locked them."""
        with self._in_turn():
            outer = self._changed
            new = [name for name in values if outer.get(name) != values[name]]
            before = {name: self.setting(name) for name in new if not self._is_locked}
            try:
                self._changed = outer | values
                self.set(**{name: values[name] for name in before})
                yield
            finally:
                self._changed = outer
                for name, value in before.items():
                    self.run("reset_setting", name)
                    if self.setting(name) != value:
                        self.set(**{name: value})

    @cached_property
    def _is_locked(self) -> bool:
        return self.setting("lock_configuration") == "True"

    def _in_turn(self) -> AbstractContextManager[object]:
        return _TURN if self.shared else nullcontext()

    def destination(self, prefix: str, home: str) -> list[str]:
        """The database and schema that a prefix means, where `home` is the default database."""
        given = super().schema_of(prefix)
        if home != self.source or not given:  # an --output file has no other database in it
            return [home, given[-1] if given else self._default_schema(home)]
        schemas = {(database.lower(), each.lower()) for database, each in self.run("schemas")}
        databases = {database for database, _ in schemas}
        first = given[0].lower()
        if given[1:]:
            if first not in databases:
                raise not_found("attached database", given[0], databases)
            return given
        is_database = first in databases and (home.lower(), first) not in schemas
        return [given[0], "main"] if is_database else [home, given[0]]

    def _default_schema(self, database: str) -> str:
        current_database, current_schema = self.run("current_names")[0]
        return str(current_schema) if database == current_database else "main"


def translate(error: duckdb.Error) -> Error:
    """DuckDB's complaint without its quotation of our SQL, and what to do about it."""
    message = str(error).split("\n\n")[0].strip()
    if "file handle conflict" in message:
        return AlreadyOpen(f"This program already has the file open. Close it first.\n{message}")
    if "Could not set lock" in message or "used by another process" in message:
        return Locked(
            "The database is locked by another program. Close it there, or wait for it to finish. "
            f"If that program only reads, --output FILE works beside it.\n{message}"
        )
    if re.search("No space left|File too large|quota exceeded|max_temp_directory_size", message):
        return EngineError(f"The disk is full. Free some, or spill with --temp-dir.\n{message}")
    if isinstance(error, duckdb.OutOfMemoryException):
        return EngineError(
            "DuckDB ran out of memory. Raise --memory-limit or --min-support, or lower "
            f"--threads.\n{message}"
        )
    if "Permission denied" in message or "Read-only file system" in message:
        return InputError(
            f"A file cannot be written. For a read-only database, add --output FILE.\n{message}"
        )
    users_fault = (
        duckdb.BinderException,
        duckdb.CatalogException,
        duckdb.ConversionException,
        duckdb.InvalidInputException,
        duckdb.ParserException,
    )
    return InputError(message) if isinstance(error, users_fault) else EngineError(message)
