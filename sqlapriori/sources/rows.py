"""Rows on their way to becoming a source, and a cheap look at the first of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from ..engines.duck import DuckDBRunner
from ..engines.runner import Kind, Runner
from ..errors import InputError
from ..render import Sql

PEEKED_ROWS = 1000
PEEKED_CELLS = 250_000
COUNTED_ROWS = 100_000
NUMERIC = ("integer", "decimal", "float")


@dataclass(frozen=True)
class Rows:
    """`sql` can follow FROM, where it is named `source`."""

    sql: Sql
    columns: Mapping[str, Kind]  # empty where a script cannot look
    untyped: frozenset[str] = frozenset()  # the columns that are text only because a file is
    titles: Mapping[str, str] = field(default_factory=dict)  # of columns that had to be renamed
    local: bool = False  # whether a scan of a column is cheap
    steady: bool = False  # whether, besides, every scan gives the same rows

    def through(self, sql: Sql) -> "Rows":
        """The same columns after some work, which is not worth doing twice."""
        return replace(self, sql=sql, steady=False)


def is_duckdb(runner: Runner) -> bool:
    return isinstance(runner, DuckDBRunner)


def need_duckdb(runner: Runner, what: str, remedy: str) -> DuckDBRunner:
    if not isinstance(runner, DuckDBRunner):
        raise InputError(f"{what} works only in a run on DuckDB. {remedy}")
    return runner


def quoted(runner: Runner, names: Iterable[str]) -> list[Sql]:
    return [runner.dialect.identifier(name) for name in names]


class Sample:
    """What the first rows show. Nothing is fetched until it is asked for, nor ever by a script."""

    def __init__(self, runner: Runner, rows: Rows) -> None:
        self.runner = runner
        self.rows = rows
        self._distinct: dict[str, tuple[int, int]] = {}
        self._unique: dict[str, bool] = {}

    @cached_property
    def values(self) -> dict[str, list[str | None]]:
        """The first values of each plain column, as text."""
        names = [name for name, kind in self.rows.columns.items() if kind not in ("list", "nested")]
        found = []
        if names and self.runner.live:
            found = self.runner.fetch(
                "input/peek",
                rows=self.rows.sql,
                columns=quoted(self.runner, names),
                limit=min(PEEKED_ROWS, max(50, PEEKED_CELLS // len(names))),
            )
        return {name: [row[n] for row in found] for n, name in enumerate(names)}

    def distinct(self, names: list[str]) -> dict[str, int]:
        if new := [name for name in names if name not in self._distinct]:
            self._distinct |= self._count(new, COUNTED_ROWS)
        return {name: self._distinct[name][1] for name in names}

    def is_unique(self, name: str) -> bool:
        """Whether the column has a new value in every row, so that it only numbers them."""
        if name not in self._unique:
            self.distinct([name])
            filled, distinct = self._distinct[name]
            if distinct == COUNTED_ROWS:  # the rows may be sorted by item, so look further
                filled, distinct = self._count([name], 50 * COUNTED_ROWS)[name]
            self._unique[name] = filled == distinct > 1
        return self._unique[name]

    def _count(self, names: list[str], limit: int) -> dict[str, tuple[int, int]]:
        if not self.runner.live:
            return dict.fromkeys(names, (0, 0))
        columns = quoted(self.runner, names)
        [counts] = self.runner.fetch(
            "input/distinct_counts", rows=self.rows.sql, columns=columns, limit=limit
        )
        return {name: (counts[2 * n], counts[2 * n + 1]) for n, name in enumerate(names)}
