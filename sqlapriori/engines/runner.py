"""What the driver asks of an engine: make a table from a template, read a few figures, publish."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import Any, Literal

from ..progress import Progress
from ..render import Dialect, Sql, Table

WORK_PREFIX = "sqlapriori_work_"

Kind = Literal["integer", "decimal", "float", "text", "boolean", "time", "list", "nested", "other"]


@dataclass(frozen=True)
class Relation:
    """A table or view in the user's database."""

    schema: str
    name: str
    sql: Sql
    is_view: bool = False
    in_default_schema: bool = True

    @property
    def shown(self) -> str:
        """Its name as `--table` takes it."""
        return self.name if self.in_default_schema else f"{self.schema}.{self.name}"


class Runner(ABC):
    """Runs the stages on one engine, and keeps track of their work tables."""

    live = True  # false when statements are written down, so that nothing can be fetched
    steady = False  # whether the user's tables are sure not to change during the run

    def __init__(self, dialect: Dialect, progress: Progress) -> None:
        self.dialect = dialect
        self.progress = progress
        self.work_prefix = WORK_PREFIX
        self.checks: list[Table] = []
        self._work: dict[str, bool] = {}  # name: whether it is a view
        self._uses: Counter[str] = Counter()

    @abstractmethod
    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        """Run one statement and return its rows."""

    @abstractmethod
    def relations(self) -> list[Relation]:
        """The user's tables and views."""

    @abstractmethod
    def columns(self, rows: Sql) -> dict[str, Kind]:
        """The columns of anything that can follow FROM."""

    @abstractmethod
    def check_destination(self, prefix: str, names: list[str]) -> None:
        """Refuse, before any work, if these result tables could not be stored."""

    @abstractmethod
    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        """Replace the stored result with these tables, all or nothing."""

    def make(self, name: str, template: str, /, **context: Any) -> Table:
        """A stage: store the rows of the template's SELECT in a new work table."""
        table = self._register(name, view=False)
        select = self.dialect.render(template, **context)
        return Table(table.text, self._create(table, select))

    def copy_source(self, name: str, template: str, /, **context: Any) -> Table:
        """Like `make`, for rows from the user's tables, whose text may compare loosely."""
        table = self._register(name, view=False)
        select = self.dialect.render(template, **context)
        return Table(table.text, self._create(table, select, "copy_source"))

    def check(self, name: str, /, **context: Any) -> None:
        """A stage that fails if something is wrong, so that nothing is published."""
        self.checks.append(self.make(f"check_{name}", f"checks/{name}", **context))

    def view(self, name: str, template: str, /, **context: Any) -> Table:
        """Like `make`, for rows that are cheaper to work out again than to store."""
        if not self.dialect.sql.views:
            return self.make(name, template, **context)
        view = self._register(name, view=True)
        self._create_view(view, self.dialect.render(template, **context))
        return view

    def make_in_parts(self, name: str, template: str, rows: int, /, **context: Any) -> Table:
        """Like `make`, for a template that holds `rows` rows in memory unless it is split up."""
        return self.make(name, template, part=0, parts=1, **context)

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        return self.execute(self.dialect.render(template, **context))

    def run(self, macro: str, *arguments: Any) -> list[tuple[Any, ...]]:
        """Execute a statement that the dialect words."""
        return self.execute(Sql(getattr(self.dialect.sql, macro)(*arguments)))

    def drop(self, *tables: Sql | None) -> None:
        """Drop those of the tables that are work tables still standing."""
        for table in tables:
            if table and table.text in self._work:
                self.run("drop_view" if self._work[table.text] else "drop_work", table)
                del self._work[table.text]

    def drop_all(self) -> None:
        self.drop(*map(Sql, reversed(self._work)))

    def small_keys(self) -> AbstractContextManager[None]:
        """Within it, GROUP BY keys are small integers, which may index an array."""
        return nullcontext()

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> int | None:
        """Create the table, and tell how many rows it has."""
        return int(self.run(macro, table, select)[0][0])

    def _create_view(self, view: Table, select: Sql) -> None:
        self.run("create_view", view, select)

    def _register(self, name: str, view: bool) -> Table:
        self._uses[name] += 1
        again = f"_pass_{self._uses[name]}" if self._uses[name] > 1 else ""
        table = Table(self.work_prefix + name + again)
        self._work[table.text] = view
        return table
