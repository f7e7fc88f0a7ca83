"""Fills in what a file or a frame writes on an order's first line only: its id, and its fields."""

from ...options import Options
from ...wording import listed
from .. import cells
from ..choose import Choice
from ..names import mentioned
from ..rows import Rows


def fill(rows: Rows, choice: Choice, options: Options, used: list[str], notes: list[str]) -> Rows:
    """Of the fields, only those that are `used`, or that --where uses, are filled."""
    if not (rows.in_order and choice.basket):
        return rows
    key, words = rows.identifiers(choice.basket), rows.literals(cells.NO_ID)
    texts = rows.identifiers(name for name in choice.basket if name in rows.untyped)
    [(blank, spelled_out)] = rows.fetch("lines/missing_ids", key=key, texts=texts, words=words)
    # Were any id on two lines, those with none would not be its sequel, but lack an id.
    if blank and choice.layout == "long" and rows.fetch("lines/ids_are_unique", key=key)[0][0]:
        rows = rows.through("lines/ids_filled", key=key).stored("ids_filled")
        notes.append(f"Lines with no {listed(list(choice.basket))} continue the basket above.")
    if spelled_out:
        rows = rows.through("lines/ids_known", texts=texts, words=words)

    used = [*used, *mentioned(options.where, rows.columns)]
    if names := [name for name in choice.first_line_fields if name in used]:
        [once] = rows.fetch("lines/once_a_basket", key=key, columns=rows.identifiers(names))
        if fields := rows.identifiers(
            name for name, is_so in zip(names, once, strict=True) if is_so
        ):
            rows = rows.through("lines/fields_filled", key=key, columns=fields).stored("filled")
    return rows
