"""Checks the text in one-hot columns: each cell says yes or no, or gives a quantity."""

from collections import Counter

from ...columns import cells
from ...columns.rows import Rows
from ...errors import InputError
from ...render import Sql
from ..choose import Choice


def absent(rows: Rows, choice: Choice) -> list[Sql] | None:
    """How the columns say no, where that is cheap to learn. Refuses text that says neither."""
    names = [name for name in choice.item if rows.columns.get(name) == "text"]
    if not names:
        return None
    first = rows.first_rows(names, 20 if rows.on_duckdb else 1000)
    seen = Counter(cell for row in first for cell in row if cell is not None)
    if rows.on_duckdb:
        known = rows.literals(cell for cell, _ in seen.most_common(4))
        seen.update(cell for (cell,) in rows.fetch("lines/flags", columns=names, known=known))
    yes = {word.lower() for word in choice.present}
    unknown = [c for c, _ in seen.most_common() if cells.flag(c) is None and c.lower() not in yes]
    no = unknown[0].lower() if yes and unknown else None  # the commonest beside --present
    for cell in (cell for cell in unknown if cell.lower() != no):
        [counts] = rows.fetch("lines/holders", columns=names, cell=rows.literal(cell))
        raise InputError(
            f"The one-hot column {names[counts.index(max(counts))]!r} holds {cell!r}, which is "
            "neither yes, no nor a quantity. Mend it, name the word for yes with --present, "
            "choose the columns with --item, or use --layout categorical."
        )
    words = sorted(cell for cell in seen if not (cells.flag(cell) or cell.lower() in yes))
    return rows.literals(words or [""]) if rows.on_duckdb else None
