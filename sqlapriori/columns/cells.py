"""What the values of a column look like."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

MISSING = ("", "na", "n/a", "#n/a", "nan", "null", "none", "-", "?", "\\n")
_NULLS = [form.format(n) for form in ("{}", "({})", "[{}]", "<{}>") for n in ("NULL", "null")]
NULL_WORDS = (*_NULLS, "Null", "\\N", "NaN", "nan", "None", "N/A", "n/a", "#N/A", "<NA>", "NA")
_YES = """true t yes y x ✓ ✔ ja oui si sí sì sim tak ano igen evet kyllä да 是 はい
    wahr vrai waar vero verdadero verdadeiro present checked"""
_NO = """false f no n nein nee nej nei non não nao nie ne nem hayır ei нет 否 いいえ
    falsch faux onwaar falso absent unchecked"""  # noqa: RUF001 (Turkish)
YES, NO = _YES.split(), [*_NO.split(), *MISSING]
MANY_VALUES = 12  # of a number: with more, ranges say more than the values

NUMBER = re.compile(r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?", re.IGNORECASE)
AMOUNT = re.compile(r"\s*[-+\u2212(]?[$€£¥]?\s?[\d.,][\d.,\s']*([eE][-+]?\d+)?[$€£¥%]?[-)]?\s*")
FRACTION = re.compile(r"[-+]?[$€£¥]? ?(\d{1,3}([ ,.]\d{3})+|\d*)[.,]\d*[1-9]\d* ?[$€£¥%]?|[$€£¥].*")
YEAR_FIRST = re.compile(r"\d{4}-\d\d")
TIME = re.compile(r"(\d{4}([-/.])\d\d?\2\d\d?|\d\d?([-/.])\w{1,3}\3\d{4})([ T].*)?|\d\d?:\d\d.*")
BRACKETED = re.compile(r"\[.*\]|\{.*\}|(c|set|frozenset|array)?\(.*\)", re.DOTALL)

Cells = Sequence[str | None]


@lru_cache(4096)
def number(cell: str | None) -> float | None:
    return float(cell.replace(",", ".")) if cell and NUMBER.fullmatch(cell) else None


@lru_cache(4096)
def flag(cell: str | None) -> bool | None:
    """Whether a one-hot cell marks its item as present; None if it is no such cell."""
    word = (cell or "").strip().lower()
    if (amount := number(word)) is not None:
        return amount > 0
    return True if word in YES else False if word in NO else None


def is_binary(cells: Iterable[str | None]) -> bool:
    return all(flag(cell) is not None and number(cell) in (None, 0, 1) for cell in set(cells))


def counts_up(cells: Cells) -> bool:
    """Whether the cells number their rows."""
    start = number(cells[0]) if len(cells) > 2 else None
    return start is not None and all(number(cell) == start + n for n, cell in enumerate(cells))


def left_packed(rows: Iterable[Cells]) -> bool:
    """Whether no row has a blank before a value, as when baskets are padded to one length."""
    return all(all(row[: sum(map(bool, row))]) for row in rows)
