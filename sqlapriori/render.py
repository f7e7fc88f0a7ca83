"""Turns the templates in sql/ into one engine's SQL.

Plain strings cannot enter a template. Users' text gets in only as the `Sql` that `identifier`
and `literal` make of it, so a name stays a name whatever it holds.
"""

import os
from collections.abc import Mapping
from dataclasses import dataclass, is_dataclass
from fractions import Fraction
from functools import cache
from pathlib import Path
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


@dataclass(frozen=True)
class Table(Sql):
    """The name of a work table. A view, or a table in an exported script, has no known `rows`."""

    rows: int | None = None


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
        return self.render_file(f"{template}.sql", **context)

    def render_file(self, file: str, /, **context: Any) -> Sql:
        _refuse_text(context)
        return Sql(self._templates.get_template(file).render(context).strip())


get_dialect = cache(Dialect)


def _bytecode_cache() -> jinja2.BytecodeCache | None:
    """Compiling the templates takes a tenth of a second, so they are kept beside Python's own."""
    folder = Path(__file__).parent / "__pycache__"
    if not os.access(folder if folder.exists() else folder.parent, os.W_OK):
        return None
    folder.mkdir(exist_ok=True)
    return jinja2.FileSystemBytecodeCache(str(folder))


def _refuse_text(value: object) -> None:
    if value is None or isinstance(value, Sql | int | float | Fraction | range):
        return
    if isinstance(value, Mapping):
        value = list(value.values())
    elif is_dataclass(value):
        value = list(vars(value).values())
    if not isinstance(value, list | tuple):
        raise TypeError(f"{value!r} must be quoted before it enters a template")
    for each in value:
        _refuse_text(each)
