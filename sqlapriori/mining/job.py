"""One run's engine, options and source."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Any

from ..engines.runner import Runner
from ..errors import Error
from ..options import Options
from ..progress import Progress
from ..render import Sql, Table
from ..sources import Source

CONSTRAINTS = ("containing", "antecedent", "consequent", "target")  # they require an item


@dataclass
class Job:
    runner: Runner
    options: Options
    source: Source
    notes: list[str] = field(default_factory=list)
    weighs: bool = True  # whether to keep the baskets' sizes, to tell findings from chance
    mines_categories: bool = True  # whether a --category joins the baskets as an item
    for_explain: bool = False  # take items in name order, and keep every work table
    started: float = field(default_factory=time.perf_counter)

    @property
    def constraints(self) -> list[Sql]:
        """A column for each of those options that is given: 1 in an itemset that meets it."""
        return [Sql(f"has_{name}") for name in CONSTRAINTS if getattr(self.options, name)]

    @property
    def shared(self) -> dict[str, Any]:
        """What every template may use."""
        basket_id = [Sql(f"basket_{n + 1}") for n in range(len(self.source.basket))]
        facts = {"customer": self.source.customer, "bought_at": self.source.time}
        return {
            "source": self.source,
            "records": self.options.layout == "categorical",
            "basket_facts": [Sql(name) for name, has in facts.items() if has and self.weighs],
            "constraints": self.constraints,
            "anchors": self.options.plan != "joins",
            "basket_id": basket_id,
            "basket_key": [Sql("segment_value"), *basket_id] if self.source.segment else basket_id,
            "has_basket": Sql(" AND ".join(f"{column} IS NOT NULL" for column in basket_id)),
        }

    @property
    def carried(self) -> list[Sql]:
        """What each of a sized basket's items takes along."""
        return [*self.shared["basket_id"], Sql("size_class"), *self.shared["basket_facts"]]

    def make(self, name: str, template: str, /, **context: Any) -> Table:
        return self.runner.make(name, template, **self.shared | context)

    def view(self, name: str, template: str, /, **context: Any) -> Table:
        return self.runner.view(name, template, **self.shared | context)

    def subquery(self, name: str, template: str, /, **context: Any) -> Table:
        return self.runner.subquery(name, template, **self.shared | context)

    def counted(self, size: int, template: str, /, **context: Any) -> Table:
        """A level's counts. They are stored only if more than its `keep` will read them."""
        stage = self.make if self.options.top or self.for_explain else self.subquery
        return stage(f"counted_{size}", template, **context)

    def check(self, name: str, error: Callable[[], Error] | None = None, /, **context: Any) -> None:
        self.runner.check(name, error, **self.shared | context)

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        return self.runner.fetch(template, **self.shared | context)

    def union(self, name: str, tables: list[Table]) -> Table:
        return tables[0] if len(tables) == 1 else self.subquery(name, "union", tables=tables)

    def changed(self, **options: Any) -> "Job":
        """The same job with other options, for a search on the side."""
        return replace(self, options=replace(self.options, **options))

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
