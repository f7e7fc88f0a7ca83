"""A runner that writes statements down instead of running them."""

import zlib
from collections.abc import Callable, Mapping
from typing import Any

from ..errors import Error
from ..options import Options
from ..progress import Progress
from ..render import Dialect, Sql, Table
from . import stored
from .runner import Kind, Relation, Runner


class Exporter(Runner):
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

    def check_ownership(self, results: list[stored.Destination]) -> None:
        self.check("ownership", results=results, columns=self.list_columns(results))

    def _create_view(self, view: Table, select: Sql) -> None:
        self._create(view, select, "create_view")


class Script(Exporter, Progress):
    """Listens to its own progress, to give each step a heading."""

    def __init__(self, dialect: Dialect, options: Options) -> None:
        super().__init__(dialect, self)
        self._text: list[str] = []
        self._made: dict[str, bool] = {}  # every work table, and whether it is a view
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
        self._opening = len(self._text)

    def __str__(self) -> str:
        text = self._text.copy()
        if not self.dialect.sql.stops_at_errors:
            comment = (
                "-- No stage may find a failed run's leftovers, and take them for this run's.\n"
            )
            text.insert(self._opening, comment + _written(self._dropping(self._made)))
        return "".join(text)

    def step(self, description: str) -> None:
        self._text.append(f"\n-- {f'== {description} ':=<77}\n")

    def execute(self, statement: Sql) -> list[tuple[Any, ...]]:
        self._text.append(_written(statement))
        return []

    def check_destination(self, prefix: str, names: list[str]) -> None:
        """The script checks it just before it publishes."""
        if not self.dialect.sql.temporary:
            self.share_work_tables(prefix, tag(prefix, names))

    def list_columns(self, results: list[stored.Destination]) -> Sql:
        if self.dialect.sql.has_catalog:
            return super().list_columns(results)
        listing = self._register("columns", view=False)
        self.run("store_columns", listing, results)
        return Sql(self.dialect.sql.all_rows(listing))

    def publish(self, prefix: str, tables: Mapping[str, Table]) -> None:
        self.step("Replacing the earlier result")
        results = list(stored.destinations(self, prefix, tables).values())
        self.check_ownership(results)
        ready = self.make_ready(tables)
        self._text.append("\n")
        self.run("guarded_publish", results, ready)
        self.step("Dropping the work tables")
        self.execute(self._dropping(self._work))

    def _register(self, name: str, view: bool) -> Table:
        table = super()._register(name, view)
        self._made[table.text] = view
        return table

    def _create(self, table: Table, select: Sql, macro: str = "create_table") -> None:
        comment, select = select.parted()
        gap = "" if self._text and self._text[-1].endswith("==\n") else "\n"
        self._text.append(gap + "".join(f"-- {line}\n" for line in comment))
        self.run(macro, table, select)

    def _dropping(self, work: Mapping[str, bool]) -> Sql:
        sql = self.dialect.sql
        views = [sql.drop_view(name) for name in reversed(list(work)) if work[name]]
        tables = sql.drop_works([Sql(name) for name in work if not work[name]])
        return Sql(sql.then.join([*views, tables]))


def tag(prefix: str, names: list[str]) -> str:
    """Keeps apart the work tables of exports that store different tables."""
    own, [family, *_] = stored.own_name(prefix), stored.family_of(names)
    of_prefix = "" if own == Options.prefix else f"{zlib.crc32(own.encode()):08x}_"
    return of_prefix if family == "run" else f"{of_prefix}{family[:3]}_"


def _written(statements: Sql) -> str:
    return "".join(f"{each};\n" for each in statements.statements)
