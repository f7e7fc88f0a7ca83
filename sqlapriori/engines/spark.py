"""Runs on Spark. The work and the result stay on the cluster until the result is first used."""

import atexit
import re
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from ..errors import EngineError, InputError
from ..render import Sql, Table
from . import copying, drivers, stored
from .dbapi import DbapiRunner
from .duck import Connection, DuckDBRunner
from .runner import WORK_PREFIX, Kind, Relation
from .spark_clone import Clone, checkpoint

URL = re.compile(r"(sc|spark|k8s)://.*|local(-cluster)?\[.*\]|local|yarn")
KINDS: dict[str, Kind] = {
    "array.*": "list",
    "(struct|map|variant).*": "nested",
    "(tiny|small|big)?int": "integer",
    "decimal.*": "decimal",
    "float|double": "float",
    "(string|varchar|char).*": "text",
    "boolean": "boolean",
    "(date|time).*": "time",
    ".*": "other",
}
SMALL_RUN = 2_000_000  # rows in its largest work table
FEW_ROWS = 100_000  # where each item of a row's list counts as one more


def start(url: str) -> Any:
    """The session for a Spark Connect or master URL. It lasts as long as this program."""
    try:
        from pyspark.sql import SparkSession
    except ImportError:
        raise InputError("Spark needs pyspark: pip install 'pyspark[connect]'") from None
    with drivers.translating(url):
        if url.startswith("sc://"):
            return _connect(url)
        builder = SparkSession.builder.master(url).appName("sqlapriori")
        return builder.enableHiveSupport().getOrCreate()


def _connect(url: str) -> Any:
    from pyspark.sql.connect.session import SparkSession

    # Left to retry, the client would wait ten minutes for a server that is not there.
    probe = SparkSession(url)
    try:
        probe.client.set_retry_policies([])
        probe.version  # noqa: B018 - asks the server
    finally:
        probe.client.close()
    session = SparkSession.builder.remote(url).create()
    atexit.register(session.stop)  # left to the last moment, closing it can hang
    return session


class SparkRunner(DbapiRunner):
    """A Spark job costs far more than a few rows do, so a small run takes short cuts.

    Its small stages are held on the executors rather than written, and a statement that reads only
    those runs as one task. A large run writes its stages, so that they outlive any executor.
    """

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._clone = Clone(self.connection)
        self._held: set[str] = set()  # the clone's temporary views
        self._written: dict[Sql, Table] = {}  # the tables that were written from those
        self._pinned: dict[Sql, Any] = {}
        self._most_rows = 0  # in any work table so far

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        with self._session_for(statement) as session:
            for text in statement.statements:
                rows = session.sql(text).collect()
        return list(map(tuple, rows))

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        super().publish(prefix, {name: self._write(table) for name, table in tables.items()})

    def make_ready(self, tables: Mapping[str, Table]) -> Table:
        """A live run has made its checks already, and renaming does not read this table."""
        return Table("")

    def drop_all(self) -> None:
        self.drop(*(Sql(name) for name in [*self._work] if name not in self._held))
        with drivers.translating():
            self._clone.close()  # its views go with it

    def _stage(self, macro: str, name: str, template: str, context: Mapping[str, Any]) -> Table:
        select = self.dialect.render(template, **context)
        is_small = self._most_rows <= SMALL_RUN and _tables_in(select) <= self._work.keys()
        if is_small and self._clone.is_possible:
            table = self._hold(name, select)
        else:
            table = super()._stage(macro, name, template, context)
        self._most_rows = max(self._most_rows, table.rows or 0)
        return table

    def _hold(self, name: str, select: Sql) -> Table:
        """The stage as a temporary view, or as a table if it turns out to have many rows."""
        view = Table(self.work_prefix.rpartition(".")[2] + self._unused(name))
        for observe in self.observers:
            observe(view, Sql(self.dialect.sql.create_table(view, select)))
        with self._session_for(select, holding=True) as session:
            frame = checkpoint(session.sql(select.text), eager=False)
            has_lists = dict(frame.dtypes).get("items", "").startswith("array")
            [((rows, size),)] = frame.selectExpr(self.dialect.sql.sizes(has_lists)).collect()
            if size <= FEW_ROWS:
                frame = frame.coalesce(1).limit(rows)  # it cuts nothing, but tells Spark the size
            self._held.add(view.text)
            self._work[view.text] = True
            frame.createTempView(view.text)
        held = Table(view.text, rows)
        if size <= FEW_ROWS:
            return held
        table = self._write(held)
        self.drop(held)
        return table

    def _write(self, table: Sql) -> Table:
        """The same rows where the user's session can read them."""
        rows = table.rows if isinstance(table, Table) else None
        if table.text not in self._held:
            return Table(table.text, rows)
        if table not in self._written:
            copy = self._register("written", view=False)
            self.run("copy_table", copy, table)
            self._written[table] = Table(copy.text, rows)
        return self._written[table]

    @contextmanager
    def _session_for(self, statement: Sql, holding: bool = False) -> Iterator[Any]:
        session, tag = self.connection, f"sqlapriori-{uuid.uuid4().hex}"
        with drivers.translating():
            if holding or not self._held.isdisjoint(re.findall(r"\w+", statement.text)):
                session = self._clone.session(one_task=_tables_in(statement) <= self._held)
            session.addTag(tag)
            try:
                yield session
            except KeyboardInterrupt:
                session.interruptTag(tag)  # or it would go on to make its table
                raise
            finally:
                session.removeTag(tag)

    def relations(self) -> list[Relation]:
        [(current,)] = self.run("current_names")
        found = []
        for (schema,) in self.run("schemas"):
            quoted = self.dialect.identifier(schema)
            views = {name for _, name, _ in self.run("views_in", quoted)}
            for _, name, temporary in self.run("tables_in", quoted):
                if not name.startswith(WORK_PREFIX) and (schema == current or not temporary):
                    sql = self.dialect.identifier(*[name] if temporary else [schema, name])
                    found.append(Relation(schema, name, sql, name in views, schema == current))
        return found

    def columns(self, rows: Sql) -> dict[str, Kind]:
        with self._session_for(rows) as session:
            types = session.sql(self.dialect.sql.all_rows(rows)).dtypes
        return {
            name: next(kind for pattern, kind in KINDS.items() if re.fullmatch(pattern, type))
            for name, type in types
        }

    def list_columns(self, results: list[stored.Destination]) -> Sql:
        """No SELECT lists the columns of tables here, so each table is asked for its own."""
        found = []
        for result in results:
            with drivers.translating():
                exists = self.connection.catalog.tableExists(result.target.text)
            if exists:
                details = dict(row[:2] for row in self.run("describe", result.target))
                columns = [""] if details.get("Type") == "VIEW" else self.columns(result.target)
                found += [(result.name, self.dialect.literal(column)) for column in columns]
        return Sql(self.dialect.sql.listed_columns(found))

    def snapshot(self, tables: Mapping[str, Sql]) -> DuckDBRunner:
        if tables.items() <= self._copied.items():
            return DuckDBRunner(self.local.connection)
        return _Later(self.local, self._pin(tables))

    def _keep(self, tables: Mapping[str, Sql]) -> None:
        frames = self._pin(tables)
        if self.local.target:
            copying.copy_all(self.local, _streamed(frames))
            self._copied |= tables

    def _pin(self, tables: Mapping[str, Sql]) -> dict[str, Any]:
        """Copies on the executors, which a later run cannot replace."""
        tables = {name: self._write(table) for name, table in tables.items()}
        with drivers.translating():
            for table in set(tables.values()) - self._pinned.keys():
                frame = self.connection.sql(self.dialect.sql.all_rows(table))
                self._pinned[table] = checkpoint(frame)
        return {name: self._pinned[table] for name, table in tables.items()}


def _tables_in(statement: Sql) -> set[str]:
    """The names that it reads, less those of its WITH clauses. A mistake would only cost time."""
    text = re.sub(r"(?m)^\s*--.*", "", statement.text)
    read = re.findall(r"(?i)\b(?:FROM|JOIN)\s+([^\s(),]+)", text)
    return set(read) - {"VALUES", *re.findall(r"(\w+) AS \(", text)}


class _Later(DuckDBRunner):
    """A private database that fetches its tables when it is first used."""

    def __init__(self, local: DuckDBRunner, frames: Mapping[str, Any]) -> None:
        super().__init__(local.connection)
        del self.connection
        self._local = local
        self._frames = frames

    @cached_property
    def connection(self) -> Connection:  # type: ignore[override]
        try:
            with drivers.translating():
                copying.copy_all(self._local, _streamed(self._frames))
        except EngineError as error:
            raise EngineError(
                "The result could not be fetched from Spark. Use it before the session stops, or "
                f"call sqlapriori.load with a new session.\n{error}"
            ) from error
        return self._local.connection


def _streamed(frames: Mapping[str, Any]) -> Iterator[tuple[str, copying.Rows]]:
    for name, frame in frames.items():
        yield name, copying.Rows(frame.columns, frame.toLocalIterator())
