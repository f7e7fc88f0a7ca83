"""Turns the templates in sql/ into one engine's SQL.

Plain strings cannot enter a template. Users' text gets in only as the `Sql` that `identifier`
and `literal` make of it, so a name stays a name whatever it holds.
"""

import itertools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, is_dataclass
from fractions import Fraction
from functools import cache
from types import SimpleNamespace
from typing import Any

import jinja2

THEN = "\0then\0"  # parts the statements that one macro makes


@dataclass(frozen=True)
class Sql:
    """Text that is safe to place in a statement."""

    text: str

    def __str__(self) -> str:
        return self.text

    @property
    def statements(self) -> list[str]:
        return [part.strip() for part in self.text.split(THEN) if part.strip()]

    def parted(self) -> tuple[list[str], "Sql"]:
        """The comment lines that say what a stage makes, and its SELECT."""
        lines = self.text.split("\n")
        comment = [line[3:] for line in itertools.takewhile(lambda line: line[:3] == "-- ", lines)]
        return comment, Sql("\n".join(lines[len(comment) :]))


@dataclass(frozen=True)
class Table(Sql):
    """The name of a work table. A view, or a table in an exported script, has no known `rows`."""

    rows: int | None = None


@dataclass(frozen=True)
class Subquery(Table):
    """A stage that is not stored. Each statement that reads it gets it in its WITH clause."""

    select: Sql = Sql("")
    reads: tuple["Subquery", ...] = ()


class Dialect:
    """The templates, seeing as `sql` the default macros overlaid with one engine's."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.sql = SimpleNamespace(then=THEN)
        self._templates = jinja2.Environment(
            loader=jinja2.PackageLoader("sqlapriori_sql", ""),
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            bytecode_cache=_bytecode_cache(),
        )
        self._templates.globals["sql"] = self.sql
        for file in ("default", "statements", name):
            macros = vars(self._templates.get_template(f"dialects/{file}.sql").module)
            vars(self.sql).update({key: macros[key] for key in macros if key[0] != "_"})

    def identifier(self, *parts: str) -> Sql:
        return Sql(".".join(self.sql.identifier(part) for part in parts))

    def literal(self, text: str) -> Sql:
        return Sql(self.sql.literal(text))

    def constant(self, value: str | int) -> Sql:
        return self.literal(value) if isinstance(value, str) else Sql(str(value))

    def render(self, template: str, /, **context: Any) -> Sql:
        select = self.render_file(f"{template}.sql", **context)
        subqueries = _read_by(select, context)
        if not subqueries:
            return select
        comment, body = select.parted()
        return self.render_file(
            "with.sql",
            comment=list(map(Sql, comment)),
            subqueries=subqueries,
            has_own=body.text.startswith("WITH "),
            body=Sql(body.text.removeprefix("WITH ")),
        )

    def subquery(self, name: str, template: str, /, **context: Any) -> Subquery:
        select = self.render_file(f"{template}.sql", **context)
        reads = _read_by(select, context)
        # A line break may be part of a user's name or literal, which indenting would change.
        if not any("\n" in each.text and each.text in select.text for each in _fragments(context)):
            select = Sql("  " + select.text.replace("\n", "\n  "))
        return Subquery(name, None, select, reads)

    def render_file(self, file: str, /, **context: Any) -> Sql:
        list(_fragments(context))  # refuses plain text
        return Sql(self._templates.get_template(file).render(context).strip())


get_dialect = cache(Dialect)


def _bytecode_cache() -> jinja2.BytecodeCache | None:
    """Compiling the templates takes a tenth of a second, so Jinja keeps them in its own folder."""
    try:
        return jinja2.FileSystemBytecodeCache()
    except (OSError, RuntimeError):  # there is no safe place to write
        return None


def _read_by(select: Sql, context: Mapping[str, Any]) -> tuple[Subquery, ...]:
    """The subqueries that a SELECT needs, each after those that it needs itself."""
    given = [each for each in _fragments(context) if isinstance(each, Subquery)]
    named = [each for each in given if re.search(rf"\b{each}\b", select.text)]
    return tuple(dict.fromkeys(needed for each in named for needed in (*each.reads, each)))


def _fragments(value: object) -> Iterator[Sql]:
    """All the SQL within a template's context."""
    if isinstance(value, Sql):
        yield value
    elif isinstance(value, Mapping):
        yield from _fragments(list(value.values()))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _fragments(each)
    elif is_dataclass(value):
        yield from _fragments(vars(value))
    elif not (value is None or isinstance(value, int | float | Fraction | range)):
        raise TypeError(f"{value!r} must be quoted before it enters a template")
