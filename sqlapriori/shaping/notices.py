"""What an analyst would notice in the lines, with the option to paste. The lines stay."""

import re
import shlex
from collections.abc import Iterator

from ..columns.names import DATE, STORE, says
from ..columns.rows import Rows
from ..options import Options
from ..render import Sql
from ..wording import counted, repeated
from .source import Lines

PLACEHOLDERS = ("none", "null", "n/a", "#n/a", "nan", "unknown", "(blank)", "missing", "-", "?", "")
FIRST_LINES = 100_000
SAMPLED_LINES = 2000  # whose baskets are looked for among all the lines


def notice(lines: Lines) -> None:
    """A local table is scanned whole. Of anything dearer to read, only the first lines are."""
    rows, options = lines.rows, lines.options
    is_long, item = options.layout == "long", rows.column(lines.item)
    has_names = rows.columns.get(lines.item) in ("text", "other")
    has_names = has_names and options.layout not in ("onehot", "categorical")
    settings = [  # when and where a basket was bought
        name
        for name in rows.columns
        if says(DATE, name) or says(STORE, name) or (name == "filename" and rows.untyped)
        if is_long and name not in (*lines.basket, lines.item, options.by)
        if rows.runner.dialect.name != "bigquery"  # which would bill for all of each column
    ]
    key = [*lines.basket, *(name for name in rows.columns if name == options.by)]
    first = rows.first(FIRST_LINES, [*key, lines.item, *settings])
    if not rows.local and rows.runner.live and (has_names or settings):
        first = first.stored("first_lines")  # even a view's first rows may take all of its work
    if is_long and rows.in_order and (count := rows.nulls(item)):
        rows.notes.append(f"Found no item on {counted(count, 'line')}.")
    if has_names:
        rows.notes.extend(_odd_names(first, item, options))
    if spanning := settings and _spanning(rows if rows.local else first, key, settings):
        pasted = shlex.join(repeated("--basket", [*lines.basket, *spanning]))
        rows.notes.append(
            f"Some basket ids come with more than one {' and '.join(spanning)}. "
            f"If those are separate baskets, use {pasted}"
        )


def _odd_names(rows: Rows, item: Sql, options: Options) -> Iterator[str]:
    found = rows.fetch("shaping/odd_names", item=item, words=rows.literals(PLACEHOLDERS))
    placeholders = {name for *names, is_placeholder in found if is_placeholder for name in names}
    if names := sorted(placeholders.difference(options.exclude)):
        pasted = " ".join(f"--exclude{'=' if n[:1] == '-' else ' '}{shlex.quote(n)}" for n in names)
        yield f"{' and '.join(map(repr, names))} may stand for no item at all. If so, add {pasted}"
    if rows.on_duckdb and not options.item_match and any(a != b for a, b, _ in found):
        for one, other in rows.fetch("shaping/namesakes", item=item):
            yield f"{one!r} and {other!r} are two items. To make them one, add --item-match loose"


def _spanning(rows: Rows, key: list[str], names: list[str]) -> list[str]:
    """Receipt numbers that start again each day or in each store join unrelated baskets."""
    baskets = rows.fetch("shaping/spans", key=key, columns=names, limit=SAMPLED_LINES)
    days = [[re.sub(r"[ T]\d+:\d.*", "", value or "") for value in each] for each in baskets]
    return [
        name
        for n, name in enumerate(names)
        if 100 * sum(each[2 * n] != each[2 * n + 1] for each in days) > len(days)
    ]
