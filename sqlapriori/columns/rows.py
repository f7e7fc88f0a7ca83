"""Rows in an engine, on their way to being mined."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from ..engines.duck import DuckDBRunner
from ..engines.runner import Kind, Relation, Runner
from ..errors import InputError
from ..render import Sql

NUMERIC = ("integer", "decimal", "float")


class Counts(NamedTuple):
    """Of a column."""

    rows: int
    filled: int
    distinct: int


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
    notes: list[str] = field(default_factory=list)  # for the summary; shared by all made from them

    @classmethod
    def of(cls, runner: Runner, relation: Sql, **traits: Any) -> "Rows":
        sql = Sql(f"{relation} AS source_rows")
        return cls(runner, sql, runner.columns(sql), **traits)

    @classmethod
    def of_table(cls, runner: Runner, table: Relation) -> "Rows":
        local = runner.dialect.name == "duckdb" and not table.is_view
        rereadable = runner.source_is_locked and not table.is_view
        return cls.of(runner, table.sql, local=local, rereadable=rereadable)

    @classmethod
    def of_query(cls, runner: Runner, query: str) -> "Rows":
        return cls.of(runner, Sql(f"(\n{query.strip().rstrip(';')}\n)"))

    @property
    def on_duckdb(self) -> bool:
        """Whether they are read in a live run on DuckDB."""
        return isinstance(self.runner, DuckDBRunner)

    @property
    def texts(self) -> list[str]:
        return [name for name, kind in self.columns.items() if kind == "text"]

    def literal(self, text: str) -> Sql:
        return self.runner.dialect.literal(text)

    def literals(self, texts: Iterable[str]) -> list[Sql]:
        return list(map(self.literal, texts))

    def quoted(self, value: Any) -> Any:
        """A template's argument, in which plain text names a column."""
        if isinstance(value, list | tuple):
            return list(map(self.quoted, value))
        return self.runner.dialect.identifier(value) if isinstance(value, str) else value

    def column(self, name: str, condition: Sql | None = None) -> Sql:
        """Its value: NULL where it is NaN, or where the row does not meet the condition."""
        is_float = self.columns.get(name) == "float"
        return self.render("columns/column", column=name, is_float=is_float, only=condition)

    def render(self, template: str, /, **context: Any) -> Sql:
        return self.runner.dialect.render(f"input/{template}", **self._arguments(context))

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        """What a template selects from them. A script cannot look, and gets no rows."""
        return self.runner.fetch(f"input/{template}", **self._arguments(context))

    def _arguments(self, context: dict[str, Any]) -> dict[str, Any]:
        return {"rows": self.sql} | {key: self.quoted(value) for key, value in context.items()}

    def through(self, template: str, /, **context: Any) -> "Rows":
        """The same columns after some work, which is not worth doing twice."""
        return replace(self, sql=self.render(template, **context), rereadable=False)

    def changed(self, template: str, /, **context: Any) -> "Rows":
        """Like `through`, for work that makes other columns."""
        rows = self.through(template, **context)
        return replace(rows, columns=self.runner.columns(rows.sql))

    def first(self, limit: int, names: Iterable[str]) -> "Rows":
        """Some columns of the first rows. A warehouse may bill for every column that is named."""
        return self.through("columns/head", limit=limit, columns=[*dict.fromkeys(names)])

    def first_rows(self, names: Iterable[str], limit: int) -> list[tuple[Any, ...]]:
        """Their cells, as text."""
        return self.fetch("columns/first_rows", columns=list(names), limit=limit)

    def counts(self, names: Iterable[str], limit: int) -> dict[str, Counts]:
        """Of the first rows."""
        names = list(dict.fromkeys(names))
        found = self.fetch("columns/counts", columns=names, limit=limit)
        return {
            name: Counts(total, filled, distinct)
            for total, *counts in found
            for name, filled, distinct in zip(names, counts[::2], counts[1::2], strict=True)
        }

    def nulls(self, value: Sql) -> int:
        return int(self.fetch("columns/nulls", value=value)[0][0])

    def stored(self, name: str) -> "Rows":
        table = self.runner.make(name, "use/all", table=self.sql)
        return replace(self, sql=Sql(f"{table} AS source_rows"), local=True, rereadable=True)


def need_duckdb(runner: Runner, what: str, remedy: str) -> DuckDBRunner:
    if not isinstance(runner, DuckDBRunner):
        raise InputError(f"{what} works only in a run on DuckDB. {remedy}")
    return runner
