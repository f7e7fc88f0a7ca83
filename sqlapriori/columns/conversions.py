"""Reads a column of text as numbers or as times, in the one way that fits all its values."""

from dataclasses import dataclass
from typing import Any

from ..errors import InputError
from ..render import Sql
from ..wording import counted
from . import cells
from .rows import NUMERIC, Rows

TIME_STYLES = ("year first", "day first", "month first", "clock")  # as the macro `time` has them


@dataclass(frozen=True)
class Conversion:
    sql: Sql  # NULL for a cell that does not fit
    usual: bool  # whether at least half of the values fit
    style: str
    stray: str | None  # what is wrong, if one does not
    doubt: str | None  # what is wrong, if they fit in two ways

    def checked(self, remedy: str) -> Sql:
        if problem := self.stray or self.doubt:
            raise InputError(f"{problem} {remedy}")
        return self.sql


def numbers(rows: Rows, name: str, shown: str | None = None) -> Conversion:
    values, points, commas, not_point, not_comma, with_comma, plain, digits, *scales = _survey(
        rows, "columns/number_styles", name
    )
    decimal_comma = commas > points
    stray, scale = (not_comma, scales[1]) if decimal_comma else (not_point, scales[0])
    style = {"plain": plain, "decimal_comma": decimal_comma, "digits": digits, "scale": scale}
    holds = f"{shown or name!r} holds"
    return Conversion(
        rows.render("columns/number", column=name, **style),
        2 * max(points, commas) >= values,
        "fractions" if scale else "whole",
        stray and f"{holds} {stray!r}, which is not a number.",
        f"{holds} {with_comma!r}, whose comma could mark decimals or thousands."
        if with_comma and points == commas
        else None,
    )


def times(rows: Rows, name: str) -> Conversion:
    values, differing, *found = _survey(rows, "columns/time_styles", name)
    fitting, strays = found[::2], found[1::2]
    style = fitting.index(max(fitting))
    return Conversion(
        rows.render("columns/time", column=name, style=style),
        2 * fitting[style] >= values,
        TIME_STYLES[style],
        strays[style] and f"{name!r} holds {strays[style]!r}, which is not a date.",
        f"{name!r} holds {differing!r}, where the day or the month could be first."
        if differing and style == 1 and fitting[1] == fitting[2]
        else None,
    )


def amount(rows: Rows, name: str, shown: str) -> Sql:
    """The numbers in a column that --value names."""
    kind = rows.columns.get(name)
    if kind is None or kind in NUMERIC or (kind == "other" and not rows.on_duckdb):
        return rows.column(name)
    if kind != "text" or not rows.on_duckdb:
        raise InputError(f"--value needs a column of numbers, and {shown!r} is not one.")
    value = numbers(rows, name, shown).checked(
        "--value needs numbers: mend the file, or leave such rows out with --where."
    )
    if lacking := rows.nulls(value):
        rows.notes.append(
            f"{shown!r} has no number on {counted(lacking, 'line')}: those add nothing."
        )
    return value


def _survey(rows: Rows, template: str, name: str) -> tuple[Any, ...]:
    return rows.fetch(template, column=name, missing=rows.literals(cells.MISSING))[0]
