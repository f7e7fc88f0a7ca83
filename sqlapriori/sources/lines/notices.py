"""What an analyst would notice in the lines, with the option to paste. The lines stay."""

import re
import shlex

from ...options import Options
from ...render import Sql
from ...wording import counted, repeated
from ..choose import LAYOUTS
from ..names import DATE, STORE, says
from ..rows import Rows
from .reshaping import Lines

PLACEHOLDERS = ("none", "null", "n/a", "#n/a", "nan", "unknown", "(blank)", "missing", "-", "?", "")
FIRST_LINES = 100_000
SAMPLED_LINES = 2000  # whose baskets are looked for among all the lines


def notice(lines: Lines, options: Options) -> list[str]:
    """A local table is scanned whole. Of anything dearer to read, only the first lines are."""
    rows, is_long = lines.rows, options.layout == "long"
    has_names = rows.columns.get(lines.item) in ("text", "other")
    has_names = has_names and LAYOUTS[str(options.layout)].has_names
    settings = [  # when and where a basket was bought
        name
        for name in rows.columns
        if says(DATE, name) or says(STORE, name) or (name == "filename" and rows.untyped)
        if is_long and name not in (*lines.basket, lines.item, options.by)
    ]
    if rows.runner.dialect.name == "bigquery":  # which would bill for all of each column
        settings = []
    segment = [name for name in rows.columns if name == options.by]
    first = rows.first(FIRST_LINES, [*lines.basket, lines.item, *segment, *settings])
    item, notes = lines.column(lines.item), []
    if not rows.local and rows.runner.live and (has_names or settings):
        first = first.stored("first_lines")  # even a view's first rows may take all of its work
    if is_long and rows.in_order and (count := rows.fetch("lines/nulls", value=item)[0][0]):
        notes.append(f"Found no item on {counted(count, 'line')}.")
    if has_names:
        notes += _odd_names(first, item, options)
    if settings:
        notes += _spanning_ids(rows if rows.local else first, lines.basket, segment, settings)
    return notes


def _odd_names(rows: Rows, item: Sql, options: Options) -> list[str]:
    words, namesakes = rows.literals(PLACEHOLDERS), rows.on_duckdb and not options.item_match
    found = rows.fetch("lines/odd_names", item=item, words=words, namesakes=namesakes)
    names = sorted(name for name, other in found if not other and name not in options.exclude)
    pasted = " ".join(f"--exclude{'=' if n[:1] == '-' else ' '}{shlex.quote(n)}" for n in names)
    listed = " and ".join(map(repr, names))
    return [f"{listed} may stand for no item at all. If so, add {pasted}"] * bool(names) + [
        f"{one!r} and {other!r} are two items. To make them one, add --item-match loose"
        for one, other in found
        if other
    ]


def _spanning_ids(
    rows: Rows, basket: tuple[str, ...], segment: list[str], names: list[str]
) -> list[str]:
    """Receipt numbers that start again each day or in each store join unrelated baskets."""
    key = rows.identifiers([*basket, *segment])
    baskets = rows.fetch(
        "lines/spans", key=key, columns=rows.identifiers(names), limit=SAMPLED_LINES
    )
    days = [[re.sub(r"[ T]\d+:\d.*", "", value or "") for value in each] for each in baskets]
    spanning = [
        name
        for n, name in enumerate(names)
        if 100 * sum(each[2 * n] != each[2 * n + 1] for each in days) > len(days)
    ]
    pasted = shlex.join(repeated("--basket", [*basket, *spanning]))
    said = f"Some basket ids come with more than one {' and '.join(spanning)}."
    return [f"{said} If those are separate baskets, use {pasted}"] if spanning else []
