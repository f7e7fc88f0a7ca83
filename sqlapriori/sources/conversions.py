"""Gives a file's text the types that a condition or a sum needs, and leaves the text as it was."""

import re
from dataclasses import dataclass
from itertools import product

from ..engines.runner import Runner
from ..errors import InputError
from ..render import Sql
from ..wording import counted
from . import cells
from .names import BASKET, ID, ITEM, mentioned, says
from .rows import NUMERIC, Rows, is_duckdb

KEPT = "sqlapriori_kept"


@dataclass(frozen=True)
class Conversion:
    """A column as numbers or as times, or the reason why it cannot be had so."""

    sql: Sql | None = None
    obstacle: str = ""
    is_date: bool = False
    is_code: bool = False  # such as 007


def where(runner: Runner, rows: Rows, condition: str, mark: bool = False) -> Rows:
    """The rows that meet the condition or, with `mark`, all and a column that says so.

    In the condition, a column of a file is a number or a time if its values are, and is
    text if it is an id. If the condition makes no sense so, the other way is tried.
    """
    dialect = runner.dialect
    names = [name for name in mentioned(condition, rows.columns) if name in rows.untyped]
    found = {name: _conversion(runner, rows, name) for name in names}
    compares_dates = re.search(r"'\d{4}-\d", condition) and "strptime" not in condition.lower()
    ways = []
    for name, each in found.items():
        if each.is_date and not each.sql and compares_dates:
            raise InputError(each.obstacle)
        is_id = each.is_code or any(says(pattern, name) for pattern in (ID, BASKET, ITEM))
        ways.append([None, each.sql] if is_id else [each.sql, None])
    errors = []
    for way in dict.fromkeys(product(*ways)):
        typed = [
            (dialect.identifier(name), sql) for name, sql in zip(names, way, strict=True) if sql
        ]
        sql = dialect.render(
            "input/where", rows=rows.sql, condition=Sql(condition), typed=typed, mark=mark
        )
        if not names:
            return rows.through(sql)
        try:
            runner.fetch("use/all", table=dialect.render("input/head", rows=sql, limit=1))
            return rows.through(sql)
        except InputError as error:
            errors.append(str(error))
    obstacles = [each.obstacle for each in found.values() if each.obstacle]
    raise InputError("\n".join([errors[0], *obstacles * ("VARCHAR" in errors[0])]))


def amount(runner: Runner, rows: Rows, name: str, shown: str, notes: list[str]) -> Sql | None:
    """The numbers in the text column that --value names; None if it needs no conversion."""
    kind = rows.columns.get(name)
    if kind is None or kind in NUMERIC or (kind == "other" and not is_duckdb(runner)):
        return None
    if kind != "text" or not is_duckdb(runner):
        raise InputError(f"--value needs a column of numbers, and {shown!r} is not one.")
    found = _number(runner, rows, name, shown)
    if not found.sql:
        raise InputError(f"--value needs numbers. {found.obstacle}")
    [(lacking,)] = runner.fetch("input/nulls", rows=rows.sql, value=found.sql)
    if lacking:
        notes.append(f"{shown!r} has no number on {counted(lacking, 'line')}: those add nothing.")
    return found.sql


def _conversion(runner: Runner, rows: Rows, name: str) -> Conversion:
    number = _number(runner, rows, name, name)
    return number if number.sql else _time(runner, rows, name) or number


def _survey(runner: Runner, template: str, rows: Rows, name: str) -> tuple[str | None, ...]:
    dialect = runner.dialect
    missing = list(map(dialect.literal, cells.MISSING))
    column = dialect.identifier(name)
    values = dialect.render("input/values", rows=rows.sql, column=column, missing=missing)
    return runner.fetch(template, values=values)[0]


def _number(runner: Runner, rows: Rows, name: str, shown: str) -> Conversion:
    not_plain, not_point, not_comma, with_comma, code, digits, point_scale, comma_scale = _survey(
        runner, "input/number_styles", rows, name
    )
    if not_point and not_comma:
        return Conversion(
            obstacle=f"{shown!r} holds {not_point!r}, which is not a number. Mend that, or leave "
            "its rows out with --where."
        )
    if with_comma and not (not_point or not_comma):
        return Conversion(
            obstacle=f"{shown!r} holds {with_comma!r}, whose comma could mark decimals or "
            "thousands. Save the file without thousands separators, or with a decimal point."
        )
    scale = int((comma_scale if not_point else point_scale) or 0)
    sql = runner.dialect.render(
        "input/number",
        column=runner.dialect.identifier(name),
        plain=not not_plain,
        decimal_comma=bool(not_point),
        scale=scale if int(digits or 0) + scale <= 18 else None,
    )
    return Conversion(sql, is_code=bool(code))


def _time(runner: Runner, rows: Rows, name: str) -> Conversion | None:
    *misfits, differing = _survey(runner, "input/time_styles", rows, name)
    fitting = [style for style, misfit in enumerate(misfits) if misfit is None]
    if not fitting:
        return None
    column = runner.dialect.identifier(name)
    if len(fitting) > 1 and differing:
        return Conversion(
            obstacle=f"{name!r} holds {differing!r}, where the day or the month could be first. "
            f"Say which in the condition, as in strptime({column}, '%d/%m/%Y').",
            is_date=True,
        )
    sql = runner.dialect.render("input/time", column=column, style=fitting[0])
    return Conversion(sql, is_date=True)
