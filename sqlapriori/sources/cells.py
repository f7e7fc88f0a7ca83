"""What the values of a column look like."""

import re
from collections.abc import Iterable, Sequence

YES = ("true", "t", "yes", "y", "x", "✓", "✔", "ja", "oui", "sí", "wahr", "vrai")
MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "?", "\\n")
NO = ("false", "f", "no", "n", "nein", "non", "falsch", "faux", *MISSING)
NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
AMOUNT = re.compile(r"\s*[-+\u2212(]?[$€£¥]?\s?[\d.,][\d.,\s']*[$€£¥%]?[-)]?\s*")
YEAR_FIRST = re.compile(r"\d{4}-\d\d")
NO_ID = ("NULL", "null", "Null", "\\N", "NaN", "nan", "None", "N/A", "n/a", "#N/A", "<NA>")
SEPARATORS = ("|", ";", ",")

Cells = Sequence[str | None]


def number(cell: str | None) -> float | None:
    return float(cell.replace(",", ".")) if cell and NUMBER.fullmatch(cell) else None


def flag(cell: str | None) -> bool | None:
    """Whether a one-hot cell marks its item as present; None if it is no such cell."""
    word = (cell or "").strip().lower()
    if (amount := number(word)) is not None:
        return amount > 0
    return True if word in YES else False if word in NO else None


def is_binary(cells: Cells) -> bool:
    return all(flag(cell) is not None and number(cell) in (None, 0, 1) for cell in set(cells))


def counts_up(cells: Cells) -> bool:
    """Whether the cells number their rows."""
    start = number(cells[0]) if len(cells) > 2 else None
    return start is not None and all(number(cell) == start + n for n, cell in enumerate(cells))


def separator(cells: Cells) -> str | None:
    """What parts the items, if the cells are lists written as text."""
    filled = [cell for cell in cells if cell]
    if filled and all(cell[0] + cell[-1] in ("[]", "{}") for cell in filled):
        return ","
    uses = {mark: sum(mark in cell for cell in filled) for mark in SEPARATORS}
    # Names hold commas more often than they hold the other two.
    likeliest = max(uses, key=lambda mark: uses[mark] * (1 if mark == "," else 2))
    return likeliest if uses[likeliest] else None


def is_json_list(cell: str | None) -> bool:
    return not cell or cell.startswith("[")


def left_packed(rows: Iterable[Cells]) -> bool:
    """Whether no row has a blank before a value, as when baskets are padded to one length."""
    return all(all(row[: sum(map(bool, row))]) for row in rows)
