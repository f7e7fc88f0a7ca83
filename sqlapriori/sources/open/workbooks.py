"""Turns a workbook's sheets into CSV, to be read as any other text is."""

import csv
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from fnmatch import fnmatch
from pathlib import Path
from typing import IO, Any

from ...errors import InputError, not_found
from ...wording import choices


@dataclass(frozen=True)
class Sheet:
    name: str
    cells: Any


def sheets(path: Path, name: str, wanted: str | None) -> list[Sheet]:
    """The sheets whose names match `wanted`, else the only one that holds a table."""
    try:
        import python_calamine as calamine
    except ImportError:
        raise InputError(
            f"Reading {name} needs the excel extra: pip install 'sqlapriori[excel]'"
        ) from None
    try:
        with path.open("rb") as file:
            book = calamine.CalamineWorkbook.from_filelike(file)
        titles = book.sheet_names
        if wanted and not (titles := _matching(titles, wanted)):
            raise not_found("sheet", wanted, book.sheet_names)
        found = [
            Sheet(f"{name}#{title}", book.get_sheet_by_name(title, load_merged_cells=False))
            for title in titles
        ]
    except calamine.CalamineError as error:
        raise InputError(
            f"{name} cannot be read as a workbook ({error}). If it is an archive, unpack it."
        ) from None
    if wanted:
        return found
    tables = [each for each in found if each.cells.width > 1 and each.cells.height > 1]
    if len(tables) > 1:
        readings = [["--input", each.name] for each in tables] + [["--input", f"{name}#*"]]
        raise choices("which sheet to mine", readings)
    return tables or [max(found, key=lambda each: each.cells.height)]


@contextmanager
def as_text(sheet: Sheet, folder: Path) -> Iterator[IO[str]]:
    path = folder / "sheet.csv"
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = sheet.cells.iter_rows() if sheet.cells.height else []
        # A workbook stores the code 7 as 7.0.
        csv.writer(file).writerows(
            [int(cell) if type(cell) is float and cell.is_integer() else cell for cell in row]
            for row in rows
        )
    with path.open(encoding="utf-8") as file:
        yield file


def _matching(titles: list[str], wanted: str) -> list[str]:
    if wanted in titles:
        return [wanted]
    return [title for title in titles if fnmatch(title.casefold(), wanted.casefold())]
