"""A copy of a delimited file that holds just its data, in UTF-8, and how to even out its rows."""

import csv
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from ...errors import InputError
from ...wording import counted
from .shapes import FOOTER, Shape

SPACES = " \t\xa0\0"


@dataclass
class Body:
    name: str
    path: Path
    shape: Shape
    notes: list[str]

    def copy(self, parts: Iterable[str]) -> set[str]:
        """Write the parts, which end where lines do. Tells which spaces and quotes they hold."""
        header, repeats, held = f"\n{self.shape.header}", 0, set()
        with self.path.open("w", encoding="utf-8", newline="") as file:
            for part, following in pairwise(chain(parts, [""])):
                if self.shape.header and (count := f"\n{part}".count(header)):  # of joined files
                    part, repeats = f"\n{part}".replace(header, "\n\n")[1:], repeats + count
                held |= {mark for mark in f'{SPACES}"' if mark in part}
                file.write(part if following.lstrip() else self._without_footer(part))
        if repeats:
            self.notes.append(f"Skipped {counted(repeats, 'repeat')} of the header in {self.name}.")
        return held

    def _without_footer(self, part: str) -> str:
        rest, _, last = part.rstrip(f"\n{SPACES}{self.shape.delimiter}").rpartition("\n")
        cells = [cell.strip('" ') for cell in last.split(self.shape.delimiter)]
        label, *sums = list(filter(None, cells)) or [""]
        if not (self.shape.header and FOOTER.fullmatch(label)) or label in rest:
            return part
        if len(self.shape.titles) == len(sums) + 1 == 2 or re.search(r"[^\W\d]{4}", str(sums)):
            return part  # a product may be called Total
        self.notes.append(f"Skipped the last line, {last!r}, as a footer.")
        return f"{rest}\n"

    def rows(self) -> Iterator[list[str]]:
        """As Python reads them, which is slowly, but it pads a short row and places a fault."""
        delimiter, width, line, short = self.shape.delimiter, len(self.shape.titles), 0, 0
        padding = re.compile(rf'(?<=[^"]") +(?={re.escape(delimiter)}|$)')  # after a closing quote
        with self.path.open(encoding="utf-8", newline="") as file:
            lines = (padding.sub("", each) if '" ' in each else each for each in file)
            reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
            try:
                for row in reader:
                    if not width or len(row) == width:
                        yield row
                    elif "".join(row[width:]).strip():
                        raise InputError(
                            f"{self._place(line)} has {len(row)} cells, and its header has {width}."
                            f" Put quotes around values that hold {delimiter!r}. If each line is a "
                            "basket, add --layout lines (and --basket column1 for a leading id)."
                        )
                    elif "".join(row).strip():
                        short += len(row) < width
                        yield (row + [""] * width)[:width]
                    line = reader.line_num
            except csv.Error as error:
                raise InputError(
                    f"{self._place(line)} has a stray or unclosed quote ({error}). "
                    'Quote the whole value, and write a quote in it as "".'
                ) from None
        if short:
            self.notes.append(f"{self.name} has {counted(short, 'row')} shorter than its header.")

    def _place(self, lines_read: int) -> str:
        return f"Line {self.shape.start + lines_read + 1} of {self.name}"


def written(rows: Iterable[list[Any]], folder: Path, quoting: Any = csv.QUOTE_ALL) -> Path:
    """The rows as regular CSV."""
    with (path := folder / "rewritten.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n", quoting=quoting).writerows(rows)
    return path
