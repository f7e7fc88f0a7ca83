"""Who bought a basket, and when: the columns that the options name, or those plainly so named."""

from contextlib import suppress

from ..columns import cells, conversions
from ..columns.names import BUYER, DATE, ID, says
from ..columns.rows import NUMERIC, Rows
from ..errors import InputError
from ..options import Options
from ..render import Sql
from .source import Column


def customer(rows: Rows, items: tuple[str, ...], options: Options) -> Column | None:
    plain = [
        name
        for name, kind in rows.columns.items()
        if says(BUYER, name) and kind not in ("boolean", "list", "nested", "time")
        if (name,) != options.basket and name not in (*items, options.target)
    ]
    name = options.customer or min(plain, key=lambda name: not says(ID, name), default=None)
    if not name:
        return None
    kind, column = rows.columns.get(name, "text"), rows.quoted(name)
    if kind in ("text", "other", "float"):
        blanks = ["", *(cells.NULL_WORDS if name in rows.untyped or kind == "float" else ())]
        column = rows.render("columns/known", column=column, missing=rows.literals(blanks))
    return Column(column.text, name)


def time(rows: Rows, options: Options) -> Column | None:
    if options.time:
        return Column(_sortable(rows, options.time, is_named=True).text, options.time)
    for name in rows.columns:
        if says(DATE, name) or name.lower() == "time":
            with suppress(InputError):
                return Column(_sortable(rows, name, is_named=False).text, name)
    return None


def _sortable(rows: Rows, name: str, is_named: bool) -> Sql:
    """The column as something that sorts in time."""
    kind, column = rows.columns.get(name), rows.runner.dialect.identifier(name)
    remedy = "--time needs dates or numbers: convert the column, as with --query."
    # A number called day may be the day of the week.
    may_count = is_named or name.lower().endswith(("date", "stamp"))
    if kind == "text" and rows.on_duckdb:
        found = conversions.times(rows, name)
        if not found.usual and may_count and (count := conversions.numbers(rows, name)).usual:
            found = count
        if found.style != "clock":
            return found.checked(remedy)
    elif kind in ("text", "time"):  # other engines' text sorts if it is written year first
        first = rows.first_rows([name], 100)
        if all(cells.YEAR_FIRST.match(cell) for (cell,) in first if cell):
            return column
    elif may_count and kind in (*NUMERIC, "other", None):
        return column
    raise InputError(f"{name!r} does not hold dates such as 2026-01-31. {remedy}")
