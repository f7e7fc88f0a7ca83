"""The rows of a workbook's sheets, to be read as any table of text is."""

from collections.abc import Iterator
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from ...errors import InputError, not_found
from ...wording import choices


def sheets(path: Path, name: str, wanted: str | None) -> list[tuple[str, Iterator[list[Any]]]]:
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
        if wanted:
            alike = [title for title in titles if fnmatch(title.casefold(), wanted.casefold())]
            if not (titles := [wanted] if wanted in titles else alike):
                raise not_found("sheet", wanted, book.sheet_names)
        found = {
            f"{name}#{each}": book.get_sheet_by_name(each, load_merged_cells=False)
            for each in titles
        }
    except calamine.CalamineError as error:
        raise InputError(
            f"{name} cannot be read as a workbook ({error}). If it is an archive, unpack it."
        ) from None
    tables = [each for each in found if wanted or min(found[each].width, found[each].height) > 1]
    if len(tables) > 1 and not wanted:
        raise choices("which sheet to mine", [["--input", each] for each in [*tables, f"{name}#*"]])
    tables = tables or [max(found, key=lambda each: found[each].height)]
    return [(each, _rows(found[each])) for each in tables]


def _rows(sheet: Any) -> Iterator[list[Any]]:
    for row in sheet.iter_rows() if sheet.height else []:
        # A workbook stores the code 7 as 7.0.
        yield [int(cell) if type(cell) is float and cell.is_integer() else cell for cell in row]
