"""One run's engine, options and source, and the records that its stages hand on."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

from ..engines.runner import Runner
from ..options import Options
from ..progress import Progress
from ..render import Sql, Table
from ..sources import Source

# The bit that each option sets in an item's `marks`. An itemset has the marks of all its items.
MARKS = {"containing": 1, "antecedent": 2, "consequent": 4, "exclude": 8}


@dataclass
class Job:
    runner: Runner
    options: Options
    source: Source
    notes: list[str] = field(default_factory=list)
    for_explain: bool = False  # take items in name order, and keep every work table
    started: float = field(default_factory=time.perf_counter)

    def mark(self, option: str) -> int:
        return MARKS[option] if getattr(self.options, option) else 0

    @property
    def required(self) -> int:
        """The marks of an itemset that meets the item constraints; 0 if there are none."""
        return self.mark("containing") | self.mark("antecedent") | self.mark("consequent")

    @property
    def shared(self) -> dict[str, Any]:
        """What every template may use."""
        basket_id = [Sql(f"basket_{n + 1}") for n in range(len(self.source.basket))]
        return {
            "source": self.source,
            "required": self.required,
            "basket_id": basket_id,
            "basket_key": [Sql("segment_value"), *basket_id] if self.source.segment else basket_id,
            "has_basket": Sql(" AND ".join(f"{column} IS NOT NULL" for column in basket_id)),
        }

    def make(self, name: str, template: str, /, **context: Any) -> Table:
        return self.runner.make(name, template, **self.shared | context)

    def view(self, name: str, template: str, /, **context: Any) -> Table:
        return self.runner.view(name, template, **self.shared | context)

    def check(self, template: str, /, **context: Any) -> None:
        self.runner.check(template, **self.shared | context)

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        return self.runner.fetch(template, **self.shared | context)

    def union(self, name: str, tables: list[Table]) -> Table:
        return tables[0] if len(tables) == 1 else self.view(name, "union", tables=tables)

    def drop(self, *tables: Table | None) -> None:
        if not self.for_explain:
            self.runner.drop(*tables)

    def step(self, description: str) -> None:
        self.runner.progress.step(description)

    @contextmanager
    def unreported(self) -> Iterator[None]:
        """Keeps a side search out of the progress display."""
        progress, self.runner.progress = self.runner.progress, Progress()
        try:
            yield
        finally:
            self.runner.progress = progress


@dataclass(frozen=True)
class Data:
    """The source as lines, and what is known of it before the search."""

    lines: Table
    tallies: Table
    segments: Table
    labels: Table | None = None
    marked: Table | None = None
    kin: Table | None = None


@dataclass(frozen=True)
class Level:
    """The tables of the itemsets of one size. Only `explain` keeps the last three standing."""

    size: int
    frequent: Table
    subsets: Table
    method: Sql
    seconds: float | None
    tally: Table | None
    joined: Table | None
    candidates: Table | None
    counted: Table


@dataclass(frozen=True)
class Search:
    """A finished search. `segments` has the final thresholds, which earlier levels may be below."""

    items: Table
    levels: list[Level]
    segments: Table

    @property
    def tables(self) -> list[Table | None]:
        kept = ((level.frequent, level.subsets, level.tally) for level in self.levels)
        return [self.items, *(table for tables in kept for table in tables)]


@dataclass(frozen=True)
class Lattice:
    """All frequent itemsets, the links to their subsets, and the most items that one has."""

    items: Table
    itemsets: Table
    subsets: Table
    segments: Table
    longest: int
