"""A cheap look at the first rows."""

from functools import cached_property

from ...engines.runner import Runner
from ..rows import Rows

PEEKED_ROWS = 1000
PEEKED_CELLS = 250_000
COUNTED_ROWS = 100_000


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
                "input/choose/first_rows",
                rows=self.rows.sql,
                columns=self.rows.quoted(names),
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
        columns = self.rows.quoted(names)
        [counts] = self.runner.fetch(
            "input/choose/counts", rows=self.rows.sql, columns=columns, limit=limit
        )
        return {name: (counts[2 * n + 1], counts[2 * n + 2]) for n, name in enumerate(names)}
