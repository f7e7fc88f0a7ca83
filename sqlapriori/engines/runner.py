"""What the driver asks of an engine: make a table from a template, read a few figures, publish."""

import time
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from ..errors import Error, InputError
from ..progress import Progress
from ..render import Dialect, Sql, Table

if TYPE_CHECKING:
    from .stored import Destination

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
    most_levels: int | None = None  # how many a search may have, unless --max-length says
    source_is_locked = False  # whether the user's tables are sure not to change during the run

    def __init__(self, dialect: Dialect, progress: Progress) -> None:
        self.dialect = dialect
        self.progress = progress
        self.work_prefix = WORK_PREFIX
        self.checks: list[Sql] = []  # left for the moment before publishing
        self.observers: list[Callable[[Table, Sql], None]] = []  # told of each stage that is made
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

    def lookup(self, name: str) -> Relation | None:
        """A table that `relations` does not list, by its full name: one in another catalog."""
        return None

    def schema_of(self, prefix: str) -> list[str]:
        """The database and schema that a prefix names, as far as it does."""
        *schema, _ = prefix.split(".")
        sql = self.dialect.sql
        if "" in schema or len(schema) > 1 + sql.has_databases:
            forms = "NAME or SCHEMA.NAME" + " or DATABASE.SCHEMA.NAME" * sql.has_databases
            raise InputError(
                f"--prefix cannot be {prefix!r}. On {self.dialect.name}, give {forms}."
            )
        return list(map(sql.stored_name, schema))

    def share_work_tables(self, prefix: str, tag: str) -> None:
        """Where others can see the work tables, they go beside the results, and carry a tag."""
        schema = map(self.dialect.sql.quoted, self.schema_of(prefix))
        self.work_prefix = ".".join([*schema, WORK_PREFIX + tag])

    def list_columns(self, results: list["Destination"]) -> Sql:
        """A SELECT of the table_name and column_name of whatever is at these destinations."""
        return Sql(self.dialect.sql.columns_in(results[0].schema))

    def make_ready(self, tables: Mapping[str, Table]) -> Table:
        """A table that exists only if every check passed and these tables are complete."""
        return self.make("ready", "checks/ready", checks=self.checks, tables=[*tables.values()])

    def make(self, name: str, template: str, /, **context: Any) -> Table:
        """A stage: store the rows of the template's SELECT in a new work table."""
        return self._stage("create_table", name, template, context)

    def copy_source(self, name: str, template: str, /, **context: Any) -> Table:
        """Like `make`, for rows from the user's tables, whose text may compare loosely."""
        return self._stage("copy_source", name, template, context)

    def view(self, name: str, template: str, /, **context: Any) -> Table:
        """Like `make`, for rows that are cheaper to work out again than to store."""
        macro = "create_view" if self.dialect.sql.views else "create_table"
        return self._stage(macro, name, template, context)

    def subquery(self, name: str, template: str, /, **context: Any) -> Table:
        """A stage that becomes part of the statements that read it."""
        return self.dialect.subquery(self._unused(name), template, **context)

    def check(self, name: str, error: Callable[[], Error] | None = None, /, **context: Any) -> None:
        """Stop the run if checks/NAME finds a `problem`. `error` may word it better."""
        for (problem,) in self.fetch(f"checks/{name}", **context):
            raise error() if error else InputError(problem)

    def make_in_parts(
        self, name: str, template: str, rows: int, at_least: int = 1, /, **context: Any
    ) -> Table:
        """Like `make`, for a template that holds `rows` rows in memory unless it is split up."""
        return self.make(name, template, part=0, parts=1, **context)

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        """A few figures for Python to decide by. An export gets none."""
        return self.execute(self.dialect.render(template, **context))

    def seconds_since(self, started: float) -> float | None:
        return round(time.perf_counter() - started, 4)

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

    def sliced(self, table: Table) -> Table:
        """The same rows, in a form that all of the engine's threads will share the reading of."""
        return table

    def as_written(self) -> AbstractContextManager[None]:
        """Within it, rows flow through the joins in their order, and look up each later table."""
        return nullcontext()

    def small_keys(self, rows: int | None = None) -> AbstractContextManager[None]:
        """The same, and GROUP BY keys may index an array, if that is no longer than the `rows`."""
        return nullcontext()

    def _stage(self, macro: str, name: str, template: str, context: Mapping[str, Any]) -> Table:
        select = self.dialect.render(template, **context)
        table = self._register(name, view=macro == "create_view")
        for observe in self.observers:
            observe(table, Sql(getattr(self.dialect.sql, macro)(table, select)))
        if macro == "create_view":
            self._create_view(table, select)
            return table
        return Table(table.text, self._create(table, select, macro))

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> int | None:
        """Create the table, and tell how many rows it has."""
        return int(self.run(macro, table, select)[0][0])

    def _create_view(self, view: Table, select: Sql) -> None:
        self.run("create_view", view, select)

    def _register(self, name: str, view: bool) -> Table:
        table = Table(self.work_prefix + self._unused(name))
        self._work[table.text] = view
        return table

    def _unused(self, name: str) -> str:
        self._uses[name] += 1
        return f"{name}_pass_{self._uses[name]}" if self._uses[name] > 1 else name
