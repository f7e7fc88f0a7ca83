"""Rows on their way to becoming a source."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from ..engines.duck import DuckDBRunner
from ..engines.runner import Kind, Runner
from ..errors import InputError
from ..render import Sql

NUMERIC = ("integer", "decimal", "float")


@dataclass(frozen=True)
class Rows:
    """`sql` can follow FROM, where it is named source_rows. Templates see it as `rows`."""

    runner: Runner
    sql: Sql
    columns: Mapping[str, Kind]  # empty where a script cannot look
    untyped: frozenset[str] = frozenset()  # the columns that are text only because a file is
    titles: Mapping[str, str] = field(default_factory=dict)  # of columns that had to be renamed
    local: bool = False  # whether a scan of a column is cheap
    rereadable: bool = False  # whether, besides, every scan gives the same rows
    in_order: bool = False  # whether they come as they were written, as a file's and a frame's do

    @classmethod
    def of(cls, runner: Runner, relation: Sql, **traits: Any) -> "Rows":
        sql = Sql(f"{relation} AS source_rows")
        return cls(runner, sql, runner.columns(sql), **traits)

    @property
    def on_duckdb(self) -> bool:
        """Whether they are read in a live run on DuckDB."""
        return isinstance(self.runner, DuckDBRunner)

    def identifier(self, name: str) -> Sql:
        return self.runner.dialect.identifier(name)

    def literal(self, text: str) -> Sql:
        return self.runner.dialect.literal(text)

    def identifiers(self, names: Iterable[str]) -> list[Sql]:
        return list(map(self.identifier, names))

    def literals(self, texts: Iterable[str]) -> list[Sql]:
        return list(map(self.literal, texts))

    def render(self, template: str, /, **context: Any) -> Sql:
        return self.runner.dialect.render(f"input/{template}", rows=self.sql, **context)

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        """What a template selects from them. A script cannot look, and gets no rows."""
        return self.runner.fetch(f"input/{template}", rows=self.sql, **context)

    def through(self, template: str, /, **context: Any) -> "Rows":
        """The same columns after some work, which is not worth doing twice."""
        return replace(self, sql=self.render(template, **context), rereadable=False)

    def first(self, limit: int, names: Iterable[str]) -> "Rows":
        """Some columns of the first rows. A warehouse may bill for every column that is named."""
        return self.through("head", limit=limit, columns=self.identifiers(dict.fromkeys(names)))

    def first_rows(self, names: Iterable[str], limit: int) -> list[tuple[Any, ...]]:
        """Their cells, as text."""
        return self.fetch("first_rows", columns=self.identifiers(names), limit=limit)

    def stored(self, name: str) -> "Rows":
        table = self.runner.make(name, "use/all", table=self.sql)
        return replace(self, sql=Sql(f"{table} AS source_rows"), local=True, rereadable=True)


def need_duckdb(runner: Runner, what: str, remedy: str) -> DuckDBRunner:
    if not isinstance(runner, DuckDBRunner):
        raise InputError(f"{what} works only in a run on DuckDB. {remedy}")
    return runner
