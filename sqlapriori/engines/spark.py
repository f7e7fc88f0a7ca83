"""Runs on Spark. The work and the result stay on the cluster until the result is first used."""

import atexit
import re
import uuid
from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import Any

from ..errors import EngineError, Error, InputError
from ..render import Sql
from . import copying, drivers, stored
from .dbapi import DbapiRunner
from .duck import Connection, DuckDBRunner
from .runner import WORK_PREFIX, Kind, Relation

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
    @cached_property
    def _pinned(self) -> dict[Sql, Any]:
        return {}

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        tag = f"sqlapriori-{uuid.uuid4().hex}"
        with drivers.translating():
            self.connection.addTag(tag)
            try:
                for text in statement.statements:
                    rows = self.connection.sql(text).collect()
            except KeyboardInterrupt:
                self.connection.interruptTag(tag)  # or it would go on to make its table
                raise
            finally:
                self.connection.removeTag(tag)
        return list(map(tuple, rows))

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
        with drivers.translating():
            types = self.connection.sql(self.dialect.sql.all_rows(rows)).dtypes
        return {
            name: next(kind for pattern, kind in KINDS.items() if re.fullmatch(pattern, type))
            for name, type in types
        }

    def list_columns(self, results: list[stored.Destination]) -> Sql:
        """No SELECT lists the columns of tables here, so each table is asked for its own."""
        found = []
        for result in results:
            try:
                details = dict(row[:2] for row in self.run("describe", result.target))
            except Error as error:
                if "_NOT_FOUND" not in str(error):
                    raise
            else:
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
        with drivers.translating():
            for table in set(tables.values()) - self._pinned.keys():
                frame = self.connection.sql(self.dialect.sql.all_rows(table))
                self._pinned[table] = frame.localCheckpoint()
        return {name: self._pinned[table] for name, table in tables.items()}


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
