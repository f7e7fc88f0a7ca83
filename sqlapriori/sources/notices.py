"""What an analyst would notice in the lines, with the option to paste. The lines stay."""

import re
import shlex

from ..engines.runner import Runner
from ..options import Options
from ..render import Sql
from ..wording import counted, repeated
from .layouts import Long
from .names import DATE, QUANTITY, STORE, mentioned, says
from .rows import COUNTED_ROWS, NUMERIC, Rows, is_duckdb, quoted
from .source import Source

PLACEHOLDERS = ("none", "null", "n/a", "#n/a", "nan", "unknown", "(blank)", "missing", "-", "?", "")
SAMPLED_LINES = 2000  # whose baskets are looked for among all the lines


def notice(runner: Runner, source: Source, long: Long, options: Options) -> list[str]:
    """A local table is scanned whole. Of anything dearer to read, only the first lines are."""
    rows, is_long = long.rows, options.layout == "long"
    has_names = rows.columns.get(long.item) in ("text", "other")
    has_names = has_names and options.layout not in ("onehot", "categorical")
    quantities = _quantities(rows, options) if is_long else []
    settings = _settings(rows, options) if is_long else []
    if not (has_names or quantities or settings):
        return []
    first = runner.dialect.render("input/head", rows=source.rows, limit=COUNTED_ROWS)
    if not rows.local:  # even a view's first rows may take all of its work
        first = Sql(f"{runner.make('first_lines', 'use/all', table=first)} AS source")
    scanned = rows.sql if rows.local else first
    notes = []
    if has_names:
        notes += _placeholders(runner, first, source.item, options)
        if is_duckdb(runner) and not options.item_match:
            notes += _namesakes(runner, first, source.item)
    if quantities:
        notes += _returns(runner, rows, scanned, quantities[0], options)
    if settings:
        notes += _spanning_ids(runner, rows, scanned, settings, options)
    return notes


def _quantities(rows: Rows, options: Options) -> list[str]:
    names = [
        name
        for name, kind in rows.columns.items()
        if says(QUANTITY, name) and (kind in NUMERIC or name in rows.untyped)
    ]
    return [] if mentioned(options.items_where, names) else names


def _settings(rows: Rows, options: Options) -> list[str]:
    """The columns that tell when and where a basket was bought."""
    return [
        name
        for name in rows.columns
        if says(DATE, name) or says(STORE, name) or (name == "filename" and rows.untyped)
        if name not in (*options.basket, *options.item, options.by)
    ]


def _placeholders(runner: Runner, rows: Sql, item: Sql, options: Options) -> list[str]:
    words = list(map(runner.dialect.literal, PLACEHOLDERS))
    found = runner.fetch("input/placeholders", rows=rows, item=item, words=words)
    names = sorted(name for (name,) in found if name not in options.exclude)
    if not names:
        return []
    pasted = " ".join(f"--exclude{'=' if n[:1] == '-' else ' '}{shlex.quote(n)}" for n in names)
    listed = " and ".join(map(repr, names))
    return [f"{listed} may stand for no item at all. If so, add {pasted}"]


def _namesakes(runner: Runner, rows: Sql, item: Sql) -> list[str]:
    return [
        f"{one!r} and {other!r} are two items. To make them one, add --item-match loose"
        for one, other in runner.fetch("input/namesakes", rows=rows, item=item)
    ]


def _returns(runner: Runner, rows: Rows, scanned: Sql, name: str, options: Options) -> list[str]:
    column = runner.dialect.identifier(name)
    [(lines,)] = runner.fetch(
        "input/returns", rows=scanned, column=column, text=name in rows.untyped
    )
    if not lines:
        return []
    condition = (
        f"{name if re.fullmatch(r'[a-z_]+', name, re.I * is_duckdb(runner)) else column} > 0"
    )
    if options.where:
        condition = f"({options.where}) AND {condition}"
    count = f"{'' if rows.local else 'At least '}{counted(lines, 'line')}"
    return [
        f"{count} {'has' if lines == 1 else 'have'} a {name} of zero or less, as returns do. "
        f"To leave them out, add --where {shlex.quote(condition)}"
    ]


def _spanning_ids(
    runner: Runner, rows: Rows, scanned: Sql, names: list[str], options: Options
) -> list[str]:
    """Receipt numbers that start again each day or in each store join unrelated baskets."""
    key = quoted(runner, [*options.basket, *(name for name in rows.columns if name == options.by)])
    baskets = runner.fetch(
        "input/spans", rows=scanned, key=key, columns=quoted(runner, names), limit=SAMPLED_LINES
    )
    spanning = [
        name
        for n, name in enumerate(names)
        if 100 * sum(_day(each[2 * n]) != _day(each[2 * n + 1]) for each in baskets) > len(baskets)
    ]
    if not spanning:
        return []
    pasted = shlex.join(repeated("--basket", [*options.basket, *spanning]))
    return [
        f"Some basket ids come with more than one {' and '.join(spanning)}. If those are separate "
        f"baskets, use {pasted}"
    ]


def _day(value: str | None) -> str:
    return re.sub(r"[ T]\d+:\d.*", "", value or "")
