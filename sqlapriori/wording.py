"""Phrases for notes and errors."""

import re
import shlex
from collections.abc import Iterable

from .errors import InputError


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}" + "s" * (number != 1)


def listed(names: list[str], most: int = 6) -> str:
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(repr, names[:most])) + more


def repeated(option: str, values: Iterable[str]) -> list[str]:
    return [word for value in values for word in (option, value)]


def choices(what: str, readings: list[list[str]]) -> InputError:
    """The error that lists several readings, as options to paste."""
    lines = "".join(f"\n  {shlex.join(words)}" for words in readings[:12])
    return InputError(f"Say {what}. Add one of these:{lines}")


def printable(text: str) -> str:
    """Spell out control characters, and those that reorder text."""
    unsafe = r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"
    return re.sub(unsafe, lambda found: ascii(found[0])[1:-1], text)
