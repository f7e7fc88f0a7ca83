"""Fills in what an export writes on an order's first line only: its id, and its fields."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from ...columns import cells
from ...columns.rows import Rows
from ...errors import InputError
from ...wording import listed
from ..choose import Choice

FIRST_ROWS = 1000
MANY_BASKETS = 5  # of several lines: in fewer, a line's own value may be on the first by chance


class Filling(NamedTuple):
    """How a column is filled among the lines of each basket."""

    once: int  # whether it has gaps, and no basket fills it twice
    always: int  # whether every basket fills it
    longer: int  # how many baskets of several lines do
    late: int  # how many do below their first line


def fill(rows: Rows, choice: Choice, used: list[str]) -> tuple[Rows, Choice]:
    """Only the fields that are `used` are filled. The choice names them, for an export."""
    if choice.basket and rows.in_order:
        rows = _fill_ids(rows, choice)
    elif choice.continued and rows.runner.live:
        raise InputError(
            f"No {listed(list(choice.basket))} is on two lines, and some lines have none. If they "
            "continue the line above, mine the file itself with --input: a table keeps no order."
        )
    used = [name for name in rows.columns if name in used and name not in choice.basket]
    if used and choice.layout == "long" and rows.runner.live:
        choice = replace(choice, first_line_fields=tuple(_first_line_fields(rows, choice, used)))
    if fields := choice.first_line_fields:
        others = [name for name in rows.columns if name not in fields]
        context = {"key": choice.basket, "others": others, "fields": fields, "texts": rows.texts}
        rows = rows.through("lines/fields_filled", **context)
        rows = rows.stored("filled") if rows.on_duckdb else rows
    return rows, choice


def _fill_ids(rows: Rows, choice: Choice) -> Rows:
    key, words = choice.basket, rows.literals(cells.NULL_WORDS)
    texts = [name for name in key if name in rows.untyped]
    [(blank, spelled_out)] = rows.fetch("lines/missing_ids", key=key, texts=texts, words=words)
    # Were any id on two lines, those with none would not be its sequel, but lack an id.
    if blank and choice.layout == "long" and rows.fetch("lines/ids_are_unique", key=key)[0][0]:
        rows = rows.through("lines/ids_filled", key=key).stored("ids_filled")
        rows.notes.append(f"Lines with no {listed(list(choice.basket))} continue the basket above.")
    if spelled_out:
        rows = rows.through("lines/ids_known", texts=texts, words=words).stored("ids_known")
    return rows


def _first_line_fields(rows: Rows, choice: Choice, used: list[str]) -> Iterator[str]:
    """The columns that no basket fills twice, where that is the export's style and no accident."""
    first = _fillings(rows, choice, used, FIRST_ROWS)
    if not (once := [name for name in used if first[name].once]):
        return
    if rows.local:
        first = _fillings(rows, choice, rows.columns, FIRST_ROWS)
    is_style = choice.continued or any(
        not each.late and each.longer >= (1 if each.always else MANY_BASKETS)
        for each in first.values()
    )
    for name, whole in _fillings(rows, choice, once).items():
        if whole.once and whole.longer and (whole.always or (is_style and not first[name].late)):
            rows.notes.append(f"{name!r} is on one line of a basket, and counts for all its lines.")
            yield name
        elif whole.once and whole.longer >= MANY_BASKETS and not rows.in_order:
            rows.notes.append(
                f"{name!r} is filled on at most one line of a basket, and counts for that line "
                "alone. If it is the whole order's, fill it in with --query, or mine the file."
            )


def _fillings(
    rows: Rows, choice: Choice, names: Iterable[str], limit: int = 0
) -> dict[str, Filling]:
    names = [name for name in names if name not in choice.basket]
    rows = rows.first(limit, [*choice.basket, *names]) if limit else rows
    context = {"key": choice.basket, "columns": names, "texts": rows.texts}
    [found] = rows.fetch("lines/fields", numbered=bool(limit), **context)
    return {name: Filling(*found[4 * n : 4 * n + 4]) for n, name in enumerate(names)}
