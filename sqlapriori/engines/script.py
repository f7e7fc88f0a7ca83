"""A runner that writes statements down instead of running them."""

import zlib
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import Error
from ..options import Options
from ..progress import Progress
from ..render import Dialect, Sql, Table
from . import portable
from .runner import Kind, Relation, Runner


class Blind(Runner):
    """A runner with no database. It knows only the columns that it has been told of."""

    live = False
    most_levels = 10  # SQL has no portable loop, so each level is written out

    def __init__(self, dialect: Dialect, progress: Progress) -> None:
        super().__init__(dialect, progress)
        self.known: dict[Sql, Mapping[str, Kind]] = {}

    def relations(self) -> list[Relation]:
        return []

    def columns(self, rows: Sql) -> dict[str, Kind]:
        return dict(self.known.get(rows, {}))

    def fetch(self, template: str, /, **context: Any) -> list[tuple[Any, ...]]:
        return []

    def seconds_since(self, started: float) -> None:
        return None

    def check(self, name: str, error: Callable[[], Error] | None = None, /, **context: Any) -> None:
        self.checks.append(self.dialect.render(f"checks/{name}", **context))

    def with_source_names(self, options: Options) -> Options:
        """The options, with the source's tables named as this runner refers to them."""
        return options

    def _create_view(self, view: Table, select: Sql) -> None:
        self._create(view, select, "create_view")


class Script(Blind, Progress):
    """Listens to its own progress, to give each step a heading."""

    def __init__(self, dialect: Dialect, options: Options) -> None:
        super().__init__(dialect, self)
        self._text: list[str] = []
        if not dialect.sql.temporary:
            self.work_prefix = portable.shared_work_prefix(dialect, options.prefix, tag(options))
        for statement in dialect.sql.preamble:
            self.execute(Sql(statement))
        given = {
            "memory_limit": options.memory_limit,
            "threads": options.threads,
            "temp_directory": options.temp_dir,
        }
        for name, value in (dialect.sql.settings | given).items():
            if value is not None:
                self.run("set_setting", name, dialect.constant(value))

    def __str__(self) -> str:
        return "".join(self._text)

    def step(self, description: str) -> None:
        self._text.append(f"\n-- {f'== {description} ':=<77}\n")

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        self._text += [f"{each};\n" for each in statement.statements]
        return []

    def check_destination(self, prefix: str, names: list[str]) -> None:
        if self.dialect.sql.has_catalog:
            results = portable.destinations(self.dialect, prefix, dict.fromkeys(names))
            self.check("ownership", results=results)

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        self.step("Replacing the earlier result")
        ready = portable.make_ready(self, tables)
        self._text.append("\n")
        self.run("guarded_publish", portable.destinations(self.dialect, prefix, tables), ready)
        self.step("Dropping the work tables")
        self.drop_all()

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> None:
        comment, select = select.parted()
        gap = "" if self._text and self._text[-1].endswith("==\n") else "\n"
        self._text.append(gap + "".join(f"-- {line}\n" for line in comment))
        # Dropped first, it cannot be an earlier run's: if a stage fails, so do all that need it.
        if not self.dialect.sql.stops_at_errors:
            self.run("drop_view" if macro == "create_view" else "drop_work", table)
        self.run(macro, table, select)


def tag(options: Options) -> str:
    """Keeps apart the work tables of exports that store under different names."""
    own = options.prefix.rpartition(".")[2]
    return "" if own == Options.prefix else f"{zlib.crc32(own.encode()):08x}_"
