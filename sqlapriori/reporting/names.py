"""What the report calls things. It is made to be sent on, so no name is SQL or a folder's path."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import PureWindowsPath

NO_SEGMENT = "(not given)"


def column_name(text: str | None) -> str | None:
    """An option's text if that is plainly a column's name: a word or two. More could be SQL."""
    return text if text and re.fullmatch(r"\w+( \w+)?", text) else None


def segment_names(values: Iterable[str | None], are_files: bool = False) -> dict[str | None, str]:
    """Files go by their names alone."""

    def name(value: str | None) -> str:
        text = NO_SEGMENT if value is None else value.strip() or "(blank)"
        is_file = are_files or re.search(r"[/\\].*\.[A-Za-z]\w{1,6}$", text)
        return PureWindowsPath(text).name if is_file else text  # which splits at / too

    in_order = sorted(set(values), key=lambda each: (each is None, each or ""))
    return dict(zip(in_order, numbered_apart(map(name, in_order)), strict=True))


def numbered_apart(names: Iterable[str]) -> Iterator[str]:
    """The page's address knows things by name, so no two may have one."""
    seen = Counter[str]()
    for name in names:
        seen[name] += 1
        yield name if seen[name] == 1 else f"{name} ({seen[name]})"


class Items:
    """Numbers the items as they are met, so that the page holds each name once."""

    def __init__(self) -> None:
        self.names: list[str] = []
        self._numbers: dict[str, int] = {}

    def number(self, item: str, label: str) -> int:
        number = self._numbers.setdefault(item, len(self.names))
        if number == len(self.names):
            self.names.append(label)
        elif label != item:  # one table may have been made with labels, and another without
            self.names[number] = label
        return number

    def numbers(self, items: Iterable[str], labels: Iterable[str] | None = None) -> list[int]:
        return list(map(self.number, items, labels or items))
